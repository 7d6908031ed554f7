<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>a clock has from 1 to {0} seconds, and an increment of at most {1}</source>
        <translation>局时须为 1 至 {0} 秒，每手加秒不超过 {1} 秒</translation>
    </message>
    <message>
        <source>a {0} move needs a place</source>
        <translation>{0} 这一步缺少位置</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>本局已结束</translation>
    </message>
    <message>
        <source>there is no move to undo</source>
        <translation>没有可撤销的步骤</translation>
    </message>
    <message>
        <source>there is no move to redo</source>
        <translation>没有可重做的步骤</translation>
    </message>
    <message>
        <source>{0!r} is not a size; write it like 16x16 or 16</source>
        <translation>{0!r} 不是有效尺寸，请写成 16x16 或 16</translation>
    </message>
    <message>
        <source>{0},{1} is outside the {2} board</source>
        <translation>{0},{1} 超出了 {2} 的盘面</translation>
    </message>
    <message>
        <source>a {0} board is not possible: each side must be from {1} to {2}</source>
        <translation>盘面不能是 {0}：边长须为 {1} 至 {2}</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of {0} MB</source>
        <translation>解压后超过 {0} MB 的上限</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} members</source>
        <translation>所含文件超过 {0:,} 个的上限</translation>
    </message>
    <message>
        <source>it is cut off, or is no zip archive</source>
        <translation>文件不完整，或不是 zip 压缩包</translation>
    </message>
    <message>
        <source>it is an archive inside an archive</source>
        <translation>这是嵌套在压缩包里的压缩包</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <translation>需要密码</translation>
    </message>
    <message>
        <source>it is packed by another method than Deflate</source>
        <translation>压缩方式不是 Deflate</translation>
    </message>
    <message>
        <source>it is larger than the limit of {0} MB</source>
        <translation>大小超过 {0} MB 的上限</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>its date {0} is unclear, and is kept only as text</source>
        <translation>日期 {0} 含义不明，仅保留为文本</translation>
    </message>
    <message>
        <source>this game can be written as {0} or .png</source>
        <translation>本局可保存为 {0} 或 .png</translation>
    </message>
    <message>
        <source>a position can be written as {0} or .png</source>
        <translation>局面可保存为 {0} 或 .png</translation>
    </message>
    <message>
        <source>as {0} it would be larger than the {1} MB that can be read again</source>
        <translation>存为 {0} 会超过 {1} MB，将无法再次读取</translation>
    </message>
    <message>
        <source>its rule, {0}, is none of freestyle, standard and renju</source>
        <translation>规则 {0} 不是无禁手、标准或连珠</translation>
    </message>
    <message>
        <source>its result {0} is unclear, and is kept only as text</source>
        <translation>结果 {0} 含义不明，仅保留为文本</translation>
    </message>
    <message>
        <source>it states no size, and its moves fit neither 15x15 nor 20x20</source>
        <translation>未注明棋盘大小，且着法与 15x15、20x20 均不符</translation>
    </message>
    <message>
        <source>it states no size, so {0}x{1} is assumed</source>
        <translation>未注明棋盘大小，按 {0}x{1} 处理</translation>
    </message>
    <message>
        <source>play goes on after six in a row, so the standard rule is assumed</source>
        <translation>长连后对局仍在继续，按标准规则处理</translation>
    </message>
    <message>
        <source>it is a foul, which was not claimed</source>
        <translation>这是禁手，但当时未被指出</translation>
    </message>
    <message>
        <source>its result is not what its moves show, and is left out</source>
        <translation>结果与着法不符，已略去</translation>
    </message>
    <message>
        <source>its board is impossible: {0}</source>
        <translation>棋盘无效：{0}</translation>
    </message>
    <message>
        <source>move {0} is illegal ({1})</source>
        <translation>第 {0} 手不合规则（{1}）</translation>
    </message>
    <message>
        <source>{0}, so it and the {1} after it are left out</source>
        <translation>{0}，已略去该手及其后 {1} 手</translation>
    </message>
    <message>
        <source>{0}, so it is left out</source>
        <translation>{0}，已略去该手</translation>
    </message>
    <message>
        <source>a start position (its stones are written as moves)</source>
        <translation>初始局面（其棋子已写成着法）</translation>
    </message>
    <message>
        <source>a lost turn (the record stops before it)</source>
        <translation>超时轮空（棋谱只记到此前）</translation>
    </message>
    <message>
        <source>the freestyle rule</source>
        <translation>无禁手规则</translation>
    </message>
    <message>
        <source>the standard rule</source>
        <translation>标准规则</translation>
    </message>
    <message>
        <source>the renju rule</source>
        <translation>连珠规则</translation>
    </message>
    <message>
        <source>the choices of Swap2</source>
        <translation>Swap2 中的选择</translation>
    </message>
    <message>
        <source>the opening rule and its choices</source>
        <translation>开局规则及其中的选择</translation>
    </message>
    <message>
        <source>the clock</source>
        <translation>计时设置</translation>
    </message>
    <message>
        <source>that a foul may be played</source>
        <translation>允许下禁手的设置</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>the times</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>who played</source>
        <translation>对局者</translation>
    </message>
    <message>
        <source>variations and comments that no longer fit the moves</source>
        <translation>与着法不再对应的变化和注释</translation>
    </message>
    <message>
        <source>the variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>the marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>the stones that are set up later</source>
        <translation>中途摆放的棋子</translation>
    </message>
    <message>
        <source>the other properties of its moves</source>
        <translation>着法的其他属性</translation>
    </message>
    <message>
        <source>it is no list of moves like h8 i9 g7, nor any other known format</source>
        <translation>既不是 h8 i9 g7 这样的着法列表，也不是其他已知格式</translation>
    </message>
    <message>
        <source>line {0} mentions points, but is read as a title</source>
        <translation>第 {0} 行含有坐标，但已作为标题读取</translation>
    </message>
    <message>
        <source>two stones are set up on one point</source>
        <translation>同一点上摆了两枚棋子</translation>
    </message>
    <message>
        <source>the move numbers are out of step in line {0}, so a move may be missing</source>
        <translation>第 {0} 行的手数不连续，可能漏了一手</translation>
    </message>
    <message>
        <source>line {0} has text that is no move, which is kept as a comment</source>
        <translation>第 {0} 行有不是着法的文字，已保留为注释</translation>
    </message>
    <message>
        <source>line {0} has moves in brackets, which are kept as a comment</source>
        <translation>第 {0} 行括号中的着法已保留为注释</translation>
    </message>
    <message>
        <source>line {0} and the {1} before it hold no moves like h8 i9 g7</source>
        <extracomment>{1} is a count of lines.</extracomment>
        <translation>第 {0} 行及其前 {1} 行都没有 h8 i9 g7 这样的着法</translation>
    </message>
    <message>
        <source>line {0} is taken to begin another game</source>
        <translation>第 {0} 行视为另一局的开头</translation>
    </message>
    <message>
        <source>line {0} has something that is no move like h8</source>
        <translation>第 {0} 行有内容不是 h8 这样的着法</translation>
    </message>
    <message>
        <source>line {0} has {1!r}, which is no move like h8, nor a comment in brackets</source>
        <translation>第 {0} 行的 {1!r} 既不是 h8 这样的着法，也不是括号中的注释</translation>
    </message>
    <message>
        <source>{0} in line {1} is outside its {2} board</source>
        <translation>第 {1} 行的 {0} 超出了 {2} 的棋盘</translation>
    </message>
    <message>
        <source>it has no tags like [GameType &quot;61,15&quot;], as a record of PlayOK has</source>
        <translation>缺少 PlayOK 棋谱应有的标签，如 [GameType &quot;61,15&quot;]</translation>
    </message>
    <message>
        <source>a game is longer than the limit of {0:,} characters</source>
        <translation>有一局超过 {0:,} 个字符的上限</translation>
    </message>
    <message>
        <source>it is text with no tags above it</source>
        <translation>这段文字前面没有标签</translation>
    </message>
    <message>
        <source>it is a record of another game than Gomoku</source>
        <translation>这不是五子棋的棋谱</translation>
    </message>
    <message>
        <source>a colour is chosen where Swap2 has no choice</source>
        <translation>在 Swap2 不能选择的时候选了黑白</translation>
    </message>
    <message>
        <source>the proof has more than the limit of {0:,} moves</source>
        <translation>证明超过 {0:,} 手的上限</translation>
    </message>
    <message>
        <source>line {0} and the {1} before it are no moves</source>
        <translation>第 {0} 行及其前 {1} 行都不是着法</translation>
    </message>
    <message>
        <source>it has neither a Piskvork header nor a move</source>
        <translation>既没有 Piskvork 文件头，也没有着法</translation>
    </message>
    <message>
        <source>line {0} is no move, but moves follow it</source>
        <translation>第 {0} 行不是着法，但其后还有着法</translation>
    </message>
    <message>
        <source>line {0} is no move, so it and the moves after it are left out</source>
        <translation>第 {0} 行不是着法，已略去该行及其后的着法</translation>
    </message>
    <message>
        <source>its result is left out, as Gomocup&apos;s number for it does not say which colour won</source>
        <translation>Gomocup 的结果代码未说明黑胜还是白胜，已略去结果</translation>
    </message>
    <message>
        <source>line {0}, {1!r}, is cut off or is no move, and is left out</source>
        <translation>第 {0} 行 {1!r} 不完整或不是着法，已略去</translation>
    </message>
    <message>
        <source>it is no RenLib library</source>
        <translation>不是 RenLib 棋谱库</translation>
    </message>
    <message>
        <source>it is cut off, and its moves are read as far as they go</source>
        <translation>文件不完整，已读取现存的着法</translation>
    </message>
    <message>
        <source>a line of play is longer than the limit of {0:,} moves</source>
        <translation>有一路变化超过 {0:,} 手的上限</translation>
    </message>
    <message>
        <source>{0:,} bytes after the end of its tree are left out</source>
        <translation>已略去棋谱树末尾之后的 {0:,} 字节</translation>
    </message>
    <message>
        <source>it is garbled: a move lies outside its 15x15 board</source>
        <translation>内容错乱：有一手落在 15x15 的棋盘之外</translation>
    </message>
    <message>
        <source>a RenLib library holds only games on 15x15</source>
        <translation>RenLib 棋谱库只能保存 15x15 的对局</translation>
    </message>
    <message>
        <source>game {0}</source>
        <translation>第 {0} 局</translation>
    </message>
    <message>
        <source>it is no RenjuNet database</source>
        <translation>不是 RenjuNet 数据库</translation>
    </message>
    <message>
        <source>all after game {0}</source>
        <translation>第 {0} 局之后的全部内容</translation>
    </message>
    <message>
        <source>an element is longer than the limit of {0:,} bytes</source>
        <translation>有元素超过 {0:,} 字节的上限</translation>
    </message>
    <message>
        <source>it is garbled at line {0}</source>
        <translation>第 {0} 行内容错乱</translation>
    </message>
    <message>
        <source>move {0}, {1!r}, is no point, so it and any after it are left out</source>
        <translation>第 {0} 手 {1!r} 不是坐标，已略去该手及其后的着法</translation>
    </message>
    <message>
        <source>it is cut off, or is no SGF record</source>
        <translation>文件不完整，或不是 SGF 棋谱</translation>
    </message>
    <message>
        <source>it is a record of Go, and not of Gomoku</source>
        <translation>这是围棋棋谱，不是五子棋棋谱</translation>
    </message>
    <message>
        <source>its size is no number</source>
        <translation>棋盘大小不是数字</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} set-up stones and marks</source>
        <translation>摆子和标记超过 {0:,} 个的上限</translation>
    </message>
    <message>
        <source>{0!r} is no point</source>
        <translation>{0!r} 不是坐标</translation>
    </message>
    <message>
        <source>its times and its opening&apos;s choices no longer fit its moves, and are left out</source>
        <translation>用时和开局选择与着法不再对应，已略去</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} nodes, values and escapes</source>
        <translation>节点、值和转义符超过 {0:,} 个的上限</translation>
    </message>
    <message>
        <source>it is cut off or garbled at line {0}</source>
        <translation>第 {0} 行不完整或内容错乱</translation>
    </message>
    <message>
        <source>it is cut off, or is no Arbiter replay</source>
        <translation>文件不完整，或不是 Arbiter 录像</translation>
    </message>
    <message>
        <source>it is no Arbiter replay</source>
        <translation>不是 Arbiter 录像</translation>
    </message>
    <message>
        <source>its mines are not laid until the first cell is opened</source>
        <translation>点开第一格后才会布雷</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>操作步骤</translation>
    </message>
    <message>
        <source>the mouse trace</source>
        <translation>鼠标轨迹</translation>
    </message>
    <message>
        <source>it is no EVF replay of the versions 0 to {0}</source>
        <translation>不是 0 至 {0} 版的 EVF 录像</translation>
    </message>
    <message>
        <source>it is garbled, or is no EVF replay</source>
        <translation>内容错乱，或不是 EVF 录像</translation>
    </message>
    <message>
        <source>it has an unknown event at byte {0}</source>
        <translation>第 {0} 字节处有未知事件</translation>
    </message>
    <message>
        <source>the figures that its program added to it are left out</source>
        <translation>已略去原程序附加的指标</translation>
    </message>
    <message>
        <source>question marks</source>
        <translation>问号标记</translation>
    </message>
    <message>
        <source>chords by Shift or by the left button (they are written as those of both)</source>
        <translation>用 Shift 或左键完成的双击（已记为左右键双击）</translation>
    </message>
    <message>
        <source>the pointer&apos;s way outside the board</source>
        <translation>雷区之外的鼠标轨迹</translation>
    </message>
    <message>
        <source>it lasts longer than the 49 days that EVF can hold</source>
        <translation>时长超过 EVF 可保存的 49 天</translation>
    </message>
    <message>
        <source>that its board needs no guess</source>
        <translation>无猜属性</translation>
    </message>
    <message>
        <source>the level of its no-guess board</source>
        <translation>无猜雷区的难度</translation>
    </message>
    <message>
        <source>it is no EVFS file of version {0}</source>
        <translation>不是 {0} 版的 EVFS 文件</translation>
    </message>
    <message>
        <source>it is too long for a layout of {0} mines</source>
        <translation>对于 {0} 颗雷的布局而言，文件过长</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the mines</source>
        <translation>雷的位置</translation>
    </message>
    <message>
        <source>it is cut off, or from an unknown version of Minesweeper Clone</source>
        <translation>文件不完整，或来自未知版本的 Minesweeper Clone</translation>
    </message>
    <message>
        <source>it is no Minesweeper Clone replay</source>
        <translation>不是 Minesweeper Clone 录像</translation>
    </message>
    <message>
        <source>its board is cut off, or has not the {0} mines that it states</source>
        <translation>雷区不完整，或雷数不是所注明的 {0} 颗</translation>
    </message>
    <message>
        <source>it has no line &apos;Board:&apos;</source>
        <translation>缺少“Board:”这一行</translation>
    </message>
    <message>
        <source>its {0} is missing, or is no number above 0</source>
        <translation>{0} 缺失，或不是大于 0 的数字</translation>
    </message>
    <message>
        <source>line {0} is no row of {1} cells</source>
        <translation>第 {0} 行不是完整的 {1} 格</translation>
    </message>
    <message>
        <source>line {0} is cut off, or has no place</source>
        <translation>第 {0} 行不完整，或缺少位置</translation>
    </message>
    <message>
        <source>it was played with recursive chords or flags, so it may not replay as it went</source>
        <translation>原局使用了递归双击或递归标雷，回放可能与实际不符</translation>
    </message>
    <message>
        <source>it says that the game was won, but its clicks do not win it</source>
        <translation>录像注明已获胜，但其中的点击并未扫完</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} mouse events</source>
        <translation>鼠标事件超过 {0:,} 个的上限</translation>
    </message>
    <message>
        <source>it is no Viennasweeper replay</source>
        <translation>不是 Viennasweeper 录像</translation>
    </message>
    <message>
        <source>it is RMV version {0}, and only 1 and 2 are known</source>
        <translation>RMV 版本为 {0}，目前只支持 1 和 2</translation>
    </message>
    <message>
        <source>its cells have no size</source>
        <translation>格子大小为零</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} moves</source>
        <translation>步数超过 {0:,} 的上限</translation>
    </message>
    <message>
        <source>its game is none of {0}</source>
        <translation>游戏类型不在 {0} 之列</translation>
    </message>
    <message>
        <source>its set-up, its time or its moves are missing or garbled</source>
        <translation>初始设置、用时或步骤缺失或错乱</translation>
    </message>
    <message>
        <source>its set-up is impossible: {0}</source>
        <translation>初始设置无效：{0}</translation>
    </message>
    <message>
        <source>its time is no whole number of milliseconds</source>
        <translation>用时不是整数毫秒</translation>
    </message>
    <message>
        <source>move {0} is illegal: {1}</source>
        <translation>第 {0} 步不合规则：{1}</translation>
    </message>
    <message>
        <source>move {0} is garbled: {1}</source>
        <translation>第 {0} 步内容错乱：{1}</translation>
    </message>
    <message>
        <source>move {0} opens a cell, but the set-up has no layout</source>
        <translation>第 {0} 步点开了格子，但初始设置中没有雷的布局</translation>
    </message>
    <message>
        <source>its header, its tree or its trace is garbled: {0}</source>
        <translation>文件头、棋谱树或轨迹错乱：{0}</translation>
    </message>
    <message>
        <source>it is not a game saved by boardgames</source>
        <translation>不是 boardgames 保存的对局</translation>
    </message>
    <message>
        <source>it has a number too long, or lists nested too deep</source>
        <translation>数字过长，或列表嵌套过深</translation>
    </message>
    <message>
        <source>it was saved by a newer version of boardgames</source>
        <translation>文件由更新版本的 boardgames 保存</translation>
    </message>
    <message>
        <source>it holds more than the limit of {0:,} moves would need</source>
        <translation>内容超出了上限 {0:,} 步所需的大小</translation>
    </message>
    <message>
        <source>{0} is missing or unknown</source>
        <translation>{0} 缺失或无法识别</translation>
    </message>
    <message>
        <source>{0!r} is of the wrong kind</source>
        <translation>{0!r} 的类型不对</translation>
    </message>
    <message>
        <source>{0} is out of range</source>
        <translation>{0} 超出范围</translation>
    </message>
    <message>
        <source>its date is no date</source>
        <translation>日期无效</translation>
    </message>
    <message>
        <source>its nodes form no tree</source>
        <translation>节点无法构成棋谱树</translation>
    </message>
    <message>
        <source>it is past the limit of {0:,} events</source>
        <translation>事件超过 {0:,} 个的上限</translation>
    </message>
    <message>
        <source>it holds no game</source>
        <translation>其中没有对局</translation>
    </message>
    <message>
        <source>no game in it can be read ({0}: {1})</source>
        <translation>其中的对局都无法读取（{0}：{1}）</translation>
    </message>
    <message>
        <source>it is binary, and in no format that boardgames reads</source>
        <translation>这是 boardgames 不支持的二进制格式</translation>
    </message>
    <message>
        <source>it is a web page or XML, and no RenjuNet database</source>
        <translation>这是网页或 XML，不是 RenjuNet 数据库</translation>
    </message>
    <message>
        <source>it is a picture, and holds no moves</source>
        <translation>这是图片，不含着法</translation>
    </message>
    <message>
        <source>it is an archive of another kind than .zip, so unpack it first</source>
        <translation>这不是 .zip 格式的压缩包，请先解压</translation>
    </message>
    <message>
        <source>it is a PDF document; copy the moves out of it, and paste them</source>
        <translation>这是 PDF 文档，请从中复制着法后粘贴</translation>
    </message>
    <message>
        <source>it is an SQLite database, and no game file</source>
        <translation>这是 SQLite 数据库，不是对局文件</translation>
    </message>
    <message>
        <source>it is a library of program code, and not one of RenLib</source>
        <translation>这是程序代码库，不是 RenLib 棋谱库</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer to the real file</source>
        <translation>这只是指向实际文件的 Git LFS 指针</translation>
    </message>
    <message>
        <source>boardgames does not read {0} files, such as those of {1}</source>
        <translation>boardgames 不支持 {0} 文件（如 {1} 的文件）</translation>
    </message>
    <message>
        <source>{0} is left out: {1}</source>
        <translation>已略去{0}：{1}</translation>
    </message>
    <message>
        <source>it holds more than the limit of {0:,} games</source>
        <translation>对局超过 {0:,} 局的上限</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>the time of day</source>
        <translation>具体时刻</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>some details ({0})</source>
        <translation>部分详情（{0}）</translation>
    </message>
    <message>
        <source>{0},{1} already holds a black stone</source>
        <translation>{0},{1} 已有黑子</translation>
    </message>
    <message>
        <source>{0},{1} already holds a white stone</source>
        <translation>{0},{1} 已有白子</translation>
    </message>
    <message>
        <source>{0} is neither true nor false</source>
        <translation>{0} 既不是 true 也不是 false</translation>
    </message>
    <message>
        <source>{0!r} is no Gomoku move</source>
        <translation>{0!r} 不是五子棋着法</translation>
    </message>
    <message>
        <source>{0},{1} would give black a forbidden overline</source>
        <translation>{0},{1} 是黑方的长连禁手</translation>
    </message>
    <message>
        <source>{0},{1} would give black a forbidden double four</source>
        <translation>{0},{1} 是黑方的四四禁手</translation>
    </message>
    <message>
        <source>{0},{1} would give black a forbidden double three</source>
        <translation>{0},{1} 是黑方的三三禁手</translation>
    </message>
    <message>
        <source>{0!r} is not a Gomoku move</source>
        <translation>{0!r} 不是五子棋着法</translation>
    </message>
    <message>
        <source>a game has more than the limit of {0:,} moves</source>
        <translation>有一局超过 {0:,} 手的上限</translation>
    </message>
    <message>
        <source>stones are set up after some moves, so the game starts from there</source>
        <translation>行棋中途有摆子，对局从该处开始</translation>
    </message>
    <message>
        <source>it does not say who is to move, so White is assumed</source>
        <translation>未注明轮到哪方，按白先处理</translation>
    </message>
    <message>
        <source>it does not say who is to move, so Black is assumed</source>
        <translation>未注明轮到哪方，按黑先处理</translation>
    </message>
    <message>
        <source>{0},{1} is symmetrical to a fifth move that is on offer</source>
        <translation>{0},{1} 与已有的打点对称</translation>
    </message>
    <message>
        <source>the opening rule allows no stone on {0},{1} now</source>
        <translation>按开局规则，现在不能下在 {0},{1}</translation>
    </message>
    <message>
        <source>the colours are settled</source>
        <translation>黑白已经确定</translation>
    </message>
    <message>
        <source>the first player has to place three stones</source>
        <translation>先手方须摆三子</translation>
    </message>
    <message>
        <source>the second player has to take a colour or add two</source>
        <translation>后手方须选择黑白，或再摆两子</translation>
    </message>
    <message>
        <source>the second player has to place two stones</source>
        <translation>后手方须摆两子</translation>
    </message>
    <message>
        <source>the first player has to take a colour</source>
        <translation>先手方须选择黑白</translation>
    </message>
    <message>
        <source>a stone has to be placed</source>
        <translation>现在须落子</translation>
    </message>
    <message>
        <source>a colour has to be taken</source>
        <translation>现在须选择黑白</translation>
    </message>
    <message>
        <source>a colour has to be taken, or ten fifth moves declared</source>
        <translation>现在须选择黑白，或声明五手十打</translation>
    </message>
    <message>
        <source>from 1 to 8 fifth moves have to be declared</source>
        <translation>现在须声明 1 至 8 个打点</translation>
    </message>
    <message>
        <source>a fifth move has to be offered</source>
        <translation>现在须给出一个打点</translation>
    </message>
    <message>
        <source>one of the fifth moves on offer has to be placed</source>
        <translation>现在须从打点中选一个落子</translation>
    </message>
    <message>
        <source>a batch file needs a shell</source>
        <translation>批处理文件需要通过 shell 运行</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>Five stones in an unbroken row win, in any direction. A four is a row that lacks just one stone, so it must be blocked at once.</source>
        <translation>任意方向连成五子即获胜。只差一子就能连五的棋形叫“四”，必须马上挡住。</translation>
    </message>
    <message>
        <source>You have Black. Make five.</source>
        <translation>你执黑，请连成五子。</translation>
    </message>
    <message>
        <source>White has a four. Block it.</source>
        <translation>白方冲四了，请挡住。</translation>
    </message>
    <message>
        <source>A four may have a gap in the middle, which is easy to miss.</source>
        <translation>四的中间也可能空一格，这种跳四很容易看漏。</translation>
    </message>
    <message>
        <source>Open and broken threes</source>
        <translation>活三与跳活三</translation>
    </message>
    <message>
        <source>An open four can become five at both ends, so nothing stops it. An open three is a row that can become an open four, even if it has a gap.</source>
        <translation>活四两端都能连五，怎么也挡不住。再下一子能成活四的棋形叫活三，中间空一格的也算。</translation>
    </message>
    <message>
        <source>Make an open four of your broken three, and win.</source>
        <translation>把跳活三下成活四，赢下这局。</translation>
    </message>
    <message>
        <source>Make an open three. It may be straight or broken.</source>
        <translation>做一个活三，连活三、跳活三都可以。</translation>
    </message>
    <message>
        <source>Your opponent must answer it, so you keep the initiative.</source>
        <translation>对方必须应，先手就仍在你手里。</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Block an open three at once, at an end or in its gap. Of the blocks, choose the one that spoils your opponent&apos;s next move too.</source>
        <translation>见到活三要马上挡，可挡两端，也可挡中间的空位。最好选能同时破坏对方后续手段的点。</translation>
    </message>
    <message>
        <source>White has a broken three. Block it.</source>
        <translation>白方有跳活三，请挡住。</translation>
    </message>
    <message>
        <source>You have White. Only one end of Black&apos;s three holds.</source>
        <translation>你执白。黑方的活三只有挡对一端才守得住。</translation>
    </message>
    <message>
        <source>Before you block, look at what your opponent can make at the other end.</source>
        <translation>挡之前，先看看对方在另一端能做出什么。</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>One stone can make a four and an open three at once. The four must be blocked, and then the three becomes an open four.</source>
        <translation>一子可以同时形成冲四和活三。对方只能挡四，活三随后就成了活四。</translation>
    </message>
    <message>
        <source>Make a four-three, and play on until you have five.</source>
        <translation>做出四三，一直下到连五。</translation>
    </message>
    <message>
        <source>Most games are won this way.</source>
        <translation>大多数对局都是这样取胜的。</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>双三</translation>
    </message>
    <message>
        <source>Two open threes at once win too, as one stone blocks only one of them. That is slower than a four-three, so your opponent must have no fours to spoil it.</source>
        <translation>同时做出两个活三也能赢，因为一子只能挡住一个。但它比四三慢，前提是对方不能靠冲四化解。</translation>
    </message>
    <message>
        <source>Make two open threes with one stone, and play on.</source>
        <translation>一子做出两个活三，然后继续下。</translation>
    </message>
    <message>
        <source>Winning by fours (VCF)</source>
        <translation>连续冲四胜（VCF）</translation>
    </message>
    <message>
        <source>Each four forces its block, so you can read a whole row of them ahead. A victory by continuous fours, or VCF, builds a four-three that way.</source>
        <translation>每次冲四对方都只能挡，所以能一路算到底。靠连续冲四做出四三取胜，就叫 VCF。</translation>
    </message>
    <message>
        <source>One four prepares a four-three. Find both, and win.</source>
        <translation>先冲一个四，再做四三。找出这两手并取胜。</translation>
    </message>
    <message>
        <source>This time it takes more fours. Read them out before you begin.</source>
        <translation>这次要多冲几个四，算清了再动手。</translation>
    </message>
    <message>
        <source>Play no four without a plan: it cannot be used twice.</source>
        <translation>没算清就别冲四：冲掉就没有了。</translation>
    </message>
    <message>
        <source>Counter-fours</source>
        <translation>反四</translation>
    </message>
    <message>
        <source>A block can make a four of its own, which has to be answered first. That can break an attack, or save a defence.</source>
        <translation>挡的一手若自己也成四，对方就得先应。反四可以打断进攻，也可以救活防守。</translation>
    </message>
    <message>
        <source>Two points make a four-three, but one of them lets White block with a four. Win.</source>
        <translation>有两个点能做四三，但其中一个会被白方反四。请取胜。</translation>
    </message>
    <message>
        <source>Look at each block: what does it make for your opponent?</source>
        <translation>留意对方挡的每一手：它会形成什么棋形？</translation>
    </message>
    <message>
        <source>You have White, and a plain block loses. Block with a four, and then defend.</source>
        <translation>你执白，直接挡会输。先用反四挡，再防守。</translation>
    </message>
    <message>
        <source>Winning by threats (VCT)</source>
        <translation>连续进攻胜（VCT）</translation>
    </message>
    <message>
        <source>An open three forces an answer too, but leaves a choice of blocks. A victory by continuous threats, or VCT, has to win against each of them.</source>
        <translation>活三同样逼对方应，但挡法不止一种。连续进攻取胜叫 VCT，必须对每种挡法都能赢。</translation>
    </message>
    <message>
        <source>Begin with a three that prepares the next threat, and win.</source>
        <translation>先做一个有后续手段的活三，然后取胜。</translation>
    </message>
    <message>
        <source>Build your next threat with the stone that makes this one.</source>
        <translation>每一手进攻，都要为下一手做好准备。</translation>
    </message>
    <message>
        <source>Hidden threats</source>
        <translation>隐蔽的杀棋</translation>
    </message>
    <message>
        <source>A threat need not be a three or a four yet. Before each quiet move, ask how your opponent would win with a free move.</source>
        <translation>没有活三或冲四，也可能已经做杀。每次下不是先手的棋之前，先想想：让对方再下一手，会怎么赢？</translation>
    </message>
    <message>
        <source>You have White. Black has no open three, but is about to win. Stop that.</source>
        <translation>你执白。黑方没有活三，却已经有杀，请防住。</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden points</source>
        <translation>连珠的禁手</translation>
    </message>
    <message>
        <source>In Renju, Black may not make two open threes, two fours or six in a row with one stone. So Black has to win by a four-three.</source>
        <translation>连珠规则下，黑方不得一子形成三三、四四或长连，所以只能靠四三取胜。</translation>
    </message>
    <message>
        <source>Make an open three, but not two at once.</source>
        <translation>做一个活三，但别下成三三。</translation>
    </message>
    <message>
        <source>The most tempting four is forbidden. Win by a four-three.</source>
        <translation>最诱人的那手冲四是禁手。请用四三取胜。</translation>
    </message>
    <message>
        <source>How White traps Black</source>
        <translation>白方抓禁手</translation>
    </message>
    <message>
        <source>Nothing is forbidden to White. If Black can block a four only on a forbidden point, White wins.</source>
        <translation>白方没有禁手。如果黑方挡四的点恰好是禁手点，白方就赢了。</translation>
    </message>
    <message>
        <source>You have White. Make a four that Black may not block.</source>
        <translation>你执白。冲一个让黑方不能挡的四。</translation>
    </message>
    <message>
        <source>You have White. This one takes two fours, so look for Black&apos;s forbidden points first.</source>
        <translation>你执白。这次要冲两个四，先找找黑方的禁手点。</translation>
    </message>
    <message>
        <source>Black&apos;s forced blocks can even build a forbidden point for you.</source>
        <translation>还可以借黑方被迫挡下的子，造出禁手点。</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>Under Swap2 one player places three stones, and the other takes a colour or adds two more and hands the choice back. Whoever places stones has to keep them even.</source>
        <translation>Swap2 规则下，一方先摆三子，另一方选择黑白，或再摆两子并交回选择权。摆子的一方必须摆得均衡。</translation>
    </message>
    <message>
        <source>Five stones are down, White moves next, and you choose. Which colour do you take?</source>
        <translation>已摆五子，轮到白方，由你选择。你要执黑还是执白？</translation>
    </message>
    <message>
        <source>Three connected stones in the open are too strong to offer.</source>
        <translation>开阔处三子相连太强，不能摆给对方选。</translation>
    </message>
    <message>
        <source>This time you took White, and it is your move. Hold the game.</source>
        <translation>这次你选了执白，轮到你下。请守住。</translation>
    </message>
    <message>
        <source>Near an edge a shape has less room, so Swap2 openings often lie there.</source>
        <translation>靠近边线，棋形难以展开，所以 Swap2 开局常摆在那里。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>挡棋</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>做杀</translation>
    </message>
    <message>
        <source>{0!r} is none of the rules {1}</source>
        <translation>{0!r} 不在规则 {1} 之列</translation>
    </message>
    <message>
        <source>{0!r} is none of the openings {1}</source>
        <translation>{0!r} 不在开局规则 {1} 之列</translation>
    </message>
    <message>
        <source>a Renju opening needs that rule, and an empty 15x15 board</source>
        <translation>连珠开局须使用连珠规则和 15x15 的空棋盘</translation>
    </message>
    <message>
        <source>a game has only one opening rule</source>
        <translation>一局只能有一种开局规则</translation>
    </message>
    <message>
        <source>a Swap2 opening begins on the empty board</source>
        <translation>Swap2 开局须从空棋盘开始</translation>
    </message>
    <message>
        <source>{0!r} is neither black nor white</source>
        <translation>{0!r} 既不是黑也不是白</translation>
    </message>
    <message>
        <source>the stone at {0},{1} is outside the {2} board</source>
        <translation>{0},{1} 处的棋子超出了 {2} 的棋盘</translation>
    </message>
    <message>
        <source>a step is from 1 to {0}, not {1!r}</source>
        <translation>级别须为 1 至 {0}，不能是 {1!r}</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>这路变化太长</translation>
    </message>
    <message>
        <source>{0} (in {1:,} games)</source>
        <translation>{0}（共 {1:,} 局）</translation>
    </message>
    <message>
        <source>there are {0:,} more notes</source>
        <translation>另有 {0:,} 条说明</translation>
    </message>
    <message>
        <source>it is no ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>it holds a board, but no moves</source>
        <translation>只有盘面，没有步骤</translation>
    </message>
    <message>
        <source>a board with no moves is left out</source>
        <translation>已略去没有步骤的盘面</translation>
    </message>
    <message>
        <source>the layout is not {0}</source>
        <translation>布局的大小不是 {0}</translation>
    </message>
    <message>
        <source>row {0}</source>
        <extracomment>A row of the board, named before what is wrong with it.</extracomment>
        <translation>第 {0} 排</translation>
    </message>
    <message>
        <source>a {0} board cannot hold {1} mines</source>
        <translation>{0} 的雷区放不下 {1} 颗雷</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n positions, not one</source>
        <translation>
            <numerusform>文本中应只有一个局面，实际有 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>line {0}: expected WIDTHxHEIGHTxMINES, like 30x16x99</source>
        <translation>第 {0} 行：应为“宽x高x雷数”，如 30x16x99</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>the position ends after {0} of {1} rows</source>
        <translation>局面应有 {1} 排，实际只有 {0} 排</translation>
    </message>
    <message>
        <source>the board is {0}, and each side must be from 1 to {1}</source>
        <translation>雷区为 {0}，而边长须为 1 至 {1}</translation>
    </message>
    <message>
        <source>{0}: {1!r} is no cell; write 0 to 8, H or F</source>
        <translation>{0}：{1!r} 不是有效的格子，请写 0 至 8、H 或 F</translation>
    </message>
    <message numerus="yes">
        <source>{0} has %n cells, not {1}</source>
        <translation>
            <numerusform>{0}应有 {1} 格，实际有 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers and flags</source>
        <translation>数字与标雷</translation>
    </message>
    <message>
        <source>A number tells how many of the eight cells around it hide a mine. A flag is your note that you have found one.</source>
        <translation>数字表示周围八格中有几颗雷。找到雷后，可以插旗标出来。</translation>
    </message>
    <message>
        <source>Two of the 1s touch only one hidden cell each. Right-click those cells to flag them.</source>
        <translation>有两个 1 的周围各只剩一个未开格。右键点击这两格来标雷。</translation>
    </message>
    <message>
        <source>A 1 that touches only a corner of the hidden cells always points at a mine.</source>
        <translation>1 若只挨着未开区域的一个角，那个角一定是雷。</translation>
    </message>
    <message>
        <source>A number that touches all its mines has nothing more to hide. Open a cell that is certainly safe.</source>
        <translation>数字周围的雷找齐后，其余的格子就都安全。请点开一个必定安全的格子。</translation>
    </message>
    <message>
        <source>Now do both: find a certain mine, and open a cell that it makes safe.</source>
        <translation>现在两步连起来：先找出确定的雷，再点开由此推出的安全格。</translation>
    </message>
    <message>
        <source>You need no flags to win, so use them as you like.</source>
        <translation>不标雷也能获胜，标不标随你。</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other neighbours open at once. That is a chord, and it is how quick players play.</source>
        <translation>数字周围的雷标齐后，点击它就能一次打开周围其余的格子。这叫双击，高手就靠它提速。</translation>
    </message>
    <message>
        <source>The flags are right. Open the four hidden cells with one click.</source>
        <translation>旗都标对了。请点一下打开四个未开格。</translation>
    </message>
    <message>
        <source>Finish in two clicks: flag a mine, and chord the number that it satisfies.</source>
        <translation>两下完成：先标一颗雷，再双击雷已标齐的数字。</translation>
    </message>
    <message>
        <source>A chord trusts your flags, so a wrong flag opens a mine.</source>
        <translation>双击只认旗，标错了就会踩雷。</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>1-1 定式</translation>
    </message>
    <message>
        <source>A 1 at the edge has its mine in the two cells in front of it. That mine satisfies the next 1 too, so the third cell is safe.</source>
        <translation>靠边的 1，雷必在它面前的两格中。这颗雷也满足了旁边的 1，所以第三格安全。</translation>
    </message>
    <message>
        <source>Count from either edge, and open the safe cell.</source>
        <translation>从任意一边数起，点开安全格。</translation>
    </message>
    <message>
        <source>The pattern runs in any direction. Open the safe cell.</source>
        <translation>定式在各个方向都成立。请点开安全格。</translation>
    </message>
    <message>
        <source>Look for it wherever a 1 has only two hidden cells.</source>
        <translation>只要 1 的周围只剩两个未开格，就可以找找这个定式。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>Along a wall, a 1 lets its neighbour 2 have only one mine in the cells that they share. So the cell beyond the 2 is a mine, and the cell beyond the 1 is safe.</source>
        <translation>在平直的边界上，1 和相邻的 2 共有的格子里最多只有一颗雷。所以 2 外侧的格子是雷，1 外侧的格子安全。</translation>
    </message>
    <message>
        <source>Flag every cell that is certainly a mine.</source>
        <translation>标出所有确定是雷的格子。</translation>
    </message>
    <message>
        <source>Find a 1-2, and open a safe cell.</source>
        <translation>找到 1-2，点开一个安全格。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 定式</translation>
    </message>
    <message>
        <source>A 1-2-1 along a wall is a 1-2 from each side. The mines lie in front of the 1s, and the cell in front of the 2 is safe.</source>
        <translation>平直边界上的 1-2-1，从两头看都是 1-2。两个 1 正对的格子是雷，2 正对的格子安全。</translation>
    </message>
    <message>
        <source>Open a safe cell.</source>
        <translation>点开一个安全格。</translation>
    </message>
    <message>
        <source>Find the 1-2-1, and open a safe cell.</source>
        <translation>找到 1-2-1，点开一个安全格。</translation>
    </message>
    <message>
        <source>Learn it as a picture, and you need never work it out again.</source>
        <translation>记住它的样子，以后就不用再推了。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 定式</translation>
    </message>
    <message>
        <source>In a 1-2-2-1 along a wall, each 1-2 puts a mine in front of the other 2. The cells in front of the 1s are then safe.</source>
        <translation>平直边界上的 1-2-2-1，每组 1-2 都推出另一个 2 正对着雷。所以两个 1 正对的格子安全。</translation>
    </message>
    <message>
        <source>Find it running downwards, and open a safe cell.</source>
        <translation>找到竖排的这个定式，点开一个安全格。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>减法</translation>
    </message>
    <message>
        <source>Take the mines that you know off the numbers that touch them. What is left is often a pattern that you know.</source>
        <translation>把已知的雷从相邻的数字中减去，剩下的往往就是熟悉的定式。</translation>
    </message>
    <message>
        <source>The 2 beside the flag lacks only one mine, so read it as a 1. Open a safe cell.</source>
        <translation>旗旁边的 2 只差一颗雷，可以当作 1。请点开一个安全格。</translation>
    </message>
    <message>
        <source>Reduce the 3, and open a safe cell.</source>
        <translation>对 3 做减法，点开一个安全格。</translation>
    </message>
    <message>
        <source>Most of an Expert board is small patterns behind large numbers.</source>
        <translation>高级雷区里的大数字，多半都能化成小定式。</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>挖坑</translation>
    </message>
    <message>
        <source>A number at the mouth of a hole has its mine in the two cells beside the hole. An equal number inside is then satisfied, so the three cells behind it are safe.</source>
        <translation>坑口的数字，雷在坑两侧的两格中。坑里若是相同的数字，它的雷也就齐了，后面三格都安全。</translation>
    </message>
    <message>
        <source>Look into the hole, and open a safe cell.</source>
        <translation>看看坑里的数字，点开一个安全格。</translation>
    </message>
    <message>
        <source>Find the hole, and open a safe cell.</source>
        <translation>找到坑，点开一个安全格。</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>连环推理</translation>
    </message>
    <message>
        <source>When no pattern fits, suppose that a cell hides a mine, and follow the numbers one by one. If one of them breaks, the cell is safe.</source>
        <translation>没有定式可用时，先假设某格是雷，再顺着数字逐个推。一旦出现矛盾，这格就安全。</translation>
    </message>
    <message>
        <source>The two 1s each have one mine in two cells, and the 2 touches all four. Open the cell that is left.</source>
        <translation>两个 1 各有一颗雷在两格之中，而 2 挨着这四格。请点开剩下的那格。</translation>
    </message>
    <message>
        <source>Round a corner like this, think of groups of cells and not of single ones.</source>
        <translation>遇到这样的拐角，要把格子成组来看，别一格一格地想。</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Near the end, the number of mines left is a clue of its own. If the numbers need all those mines, every other cell is safe.</source>
        <translation>到了残局，剩余雷数本身就是线索。如果数字已经占完了这些雷，其余的格子就都安全。</translation>
    </message>
    <message>
        <source>Compare the mines left with what the numbers need, and open a safe cell.</source>
        <translation>比较剩余雷数和数字所需的雷数，点开一个安全格。</translation>
    </message>
    <message>
        <source>Count again, and open a safe cell.</source>
        <translation>再数一次雷，点开一个安全格。</translation>
    </message>
    <message>
        <source>So count before any guess near the end.</source>
        <translation>所以残局猜雷之前，先数雷。</translation>
    </message>
    <message>
        <source>Guessing well</source>
        <translation>猜雷技巧</translation>
    </message>
    <message>
        <source>Sometimes no cell is certainly safe. Then open the one that hides a mine in the fewest of the layouts that fit the numbers.</source>
        <translation>有时没有必定安全的格子。这时就看所有符合数字的布局，点开是雷次数最少的那格。</translation>
    </message>
    <message>
        <source>No cell is safe. Work out how the mines could lie, and open the best guess.</source>
        <translation>没有安全格。想想雷可能怎样分布，点开最值得猜的格子。</translation>
    </message>
    <message>
        <source>Make the best guess.</source>
        <translation>请做出最佳猜测。</translation>
    </message>
    <message>
        <source>A best guess can still hit a mine. That is bad luck, and no mistake.</source>
        <translation>最佳猜测也可能踩雷。那是运气不好，不算失误。</translation>
    </message>
    <message>
        <source>Saving clicks</source>
        <translation>节省点击</translation>
    </message>
    <message>
        <source>A flag costs a click, and pays only if a chord then opens several cells. Otherwise it is quicker to click the safe cells themselves.</source>
        <translation>标雷要花一次点击，只有随后双击能打开好几格才划算，否则直接点开安全格更快。</translation>
    </message>
    <message>
        <source>Open the two safe cells in as few clicks as you can.</source>
        <translation>用最少的点击打开两个安全格。</translation>
    </message>
    <message>
        <source>Five cells are safe. Open them in as few clicks as you can.</source>
        <translation>有五个安全格，请用最少的点击打开。</translation>
    </message>
    <message>
        <source>After a game, Efficiency shows where you could have saved clicks.</source>
        <translation>一局结束后，“效率”会指出哪里还能节省点击。</translation>
    </message>
    <message>
        <source>Single numbers</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>a {0} board takes from 1 to {1} mines, not {2}</source>
        <translation>{0} 的雷区可放 1 至 {1} 颗雷，不能是 {2} 颗</translation>
    </message>
    <message>
        <source>{0!r} is none of {1}</source>
        <translation>{0!r} 不在 {1} 之列</translation>
    </message>
    <message numerus="yes">
        <source>the layout has %n mines, not {0}</source>
        <translation>
            <numerusform>布局应有 {0} 颗雷，实际有 %n 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>the mine at {0},{1} is outside the {2} board</source>
        <translation>{0},{1} 处的雷超出了 {2} 的雷区</translation>
    </message>
    <message>
        <source>the difficulty must be between 0 and 1, like 0.2, not {0:g}</source>
        <translation>难度须在 0 与 1 之间（如 0.2），不能是 {0:g}</translation>
    </message>
    <message>
        <source>no layout fits: {0} cannot have its mines, given the cells around it</source>
        <translation>没有相符的布局：按周围的格子，{0} 的雷数无法满足</translation>
    </message>
    <message>
        <source>no layout fits: {0} and the other numbers rule out a total of {1} mines</source>
        <translation>没有相符的布局：{0} 及其他数字与总雷数 {1} 矛盾</translation>
    </message>
    <message>
        <source>no layout fits: {0} mines, and only {1} hidden cells</source>
        <translation>没有相符的布局：有 {0} 颗雷，却只有 {1} 个未开格</translation>
    </message>
    <message>
        <source>the {0} at {1},{2}</source>
        <translation>{1},{2} 处的数字 {0}</translation>
    </message>
    <message>
        <source>a line is longer than the limit of {0:,} characters</source>
        <translation>有一行超过 {0:,} 个字符的上限</translation>
    </message>
    <message>
        <source>&lt;p&gt;Two players take turns to place a stone on an empty intersection, and Black starts. The first unbroken row of five or more wins: across, down or diagonal. A full board is a draw.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Click, Space&lt;/th&gt;&lt;td&gt;Place a stone where the faint one shows.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z&lt;/th&gt;&lt;td&gt;Take back a stone or a lost turn.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Shift+Z&lt;/th&gt;&lt;td&gt;Redo it.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;Hint: your win or the threat, then the reason, then the move.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;T&lt;/th&gt;&lt;td&gt;Mark every open three and four.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;Review a finished game.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;Study the position, with variations and the engine.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;S, D, G&lt;/th&gt;&lt;td&gt;Pass, offer a draw, or resign.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;N&lt;/th&gt;&lt;td&gt;Show or hide the move numbers.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;The button beside the board chooses a computer opponent, and the rule. Under &lt;b&gt;Standard&lt;/b&gt; only exactly five wins. Under &lt;b&gt;Renju&lt;/b&gt; Black may not make six, two fours or two open threes with one stone; those points are crossed out. With &lt;b&gt;Swap2&lt;/b&gt; one player places three stones and the other chooses a colour, which evens out the first move. &lt;b&gt;Taraguchi-10&lt;/b&gt; and &lt;b&gt;Soosõrv-8&lt;/b&gt; do that for Renju, and say at each step what you may do.&lt;/p&gt;&lt;p&gt;If your time runs out you lose that turn, not the game. After four lost turns in a row, or two against the computer, the game pauses itself. Settings changes the limit, turns it off, or puts a game clock in its place.&lt;/p&gt;&lt;p&gt;In a &lt;b&gt;study&lt;/b&gt; a click adds a move, and all that you add is kept.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Arrows&lt;/th&gt;&lt;td&gt;Step through the moves, or change to another line.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+arrows&lt;/th&gt;&lt;td&gt;Move the cursor. Space plays there.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E, R, X&lt;/th&gt;&lt;td&gt;The engine, the review, the opening explorer.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C, M&lt;/th&gt;&lt;td&gt;Write a comment; set up stones or mark points.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</source>
        <translation>&lt;p&gt;黑方先行，双方轮流在空的交叉点上落子。先在横、竖或斜线上连成五子或以上者获胜，棋盘下满则为和棋。&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;点击、空格&lt;/th&gt;&lt;td&gt;在虚影处落子。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z&lt;/th&gt;&lt;td&gt;悔一手棋，或撤销一次轮空。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Shift+Z&lt;/th&gt;&lt;td&gt;重做。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;提示：先指出胜机或威胁，再讲理由，最后给出着法。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;T&lt;/th&gt;&lt;td&gt;标出所有活三和四。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;复盘已结束的对局。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;研究当前局面，可摆变化、用引擎。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;S、D、G&lt;/th&gt;&lt;td&gt;停一手、提和、认输。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;N&lt;/th&gt;&lt;td&gt;显示或隐藏手数。&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;棋盘旁的按钮用来选择电脑对手和规则。&lt;b&gt;标准&lt;/b&gt;规则下，恰好五连才算赢。&lt;b&gt;连珠&lt;/b&gt;规则下，黑方不得一子形成长连、四四或三三，这些禁手点会打上叉。&lt;b&gt;Swap2&lt;/b&gt; 由一方先摆三子、另一方选择黑白，以抵消先行优势。&lt;b&gt;塔拉山口-10&lt;/b&gt; 和&lt;b&gt;索索夫-8&lt;/b&gt; 在连珠中起同样的作用，每一步都会说明你可以怎么做。&lt;/p&gt;&lt;p&gt;超时只是这一手轮空，不会判负。连续轮空四次（对电脑时为两次）后，对局会自动暂停。在“设置”中可以修改或关闭步时，也可以改用局时。&lt;/p&gt;&lt;p&gt;在&lt;b&gt;研究&lt;/b&gt;中，点击即可添加一手，添加的内容都会保存。&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;方向键&lt;/th&gt;&lt;td&gt;逐手前进、后退，或切换变化。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+方向键&lt;/th&gt;&lt;td&gt;移动光标，按空格落子。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E、R、X&lt;/th&gt;&lt;td&gt;引擎、复盘、开局库。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C、M&lt;/th&gt;&lt;td&gt;写注释；摆子或做标记。&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>{0} is not the chosen engine. Choose it as your opponent again.</source>
        <translation>{0} 不是当前所选的引擎，请重新将它选为对手。</translation>
    </message>
    <message>
        <source>{0} could not be started: {1}.</source>
        <translation>无法启动 {0}：{1}。</translation>
    </message>
    <message>
        <source>{0} crashed, or ended without an answer.</source>
        <translation>{0} 已崩溃，或未应答就退出了。</translation>
    </message>
    <message>
        <source>{0} did not answer in time, and was stopped.</source>
        <translation>{0} 未及时应答，已被终止。</translation>
    </message>
    <message>
        <source>{0} flooded its output, and was stopped.</source>
        <translation>{0} 输出过多，已被终止。</translation>
    </message>
    <message>
        <source>{0} refused to play, and said: {1}</source>
        <translation>{0} 拒绝行棋，并提示：{1}</translation>
    </message>
    <message>
        <source>{0} played an illegal move: {1}.</source>
        <translation>{0} 的着法不合规则：{1}。</translation>
    </message>
    <message>
        <source>After stones {0}</source>
        <extracomment>When the players swapped colours, by the numbers of the stones.</extracomment>
        <translation>第 {0} 手后</translation>
    </message>
    <message>
        <source>After stone {0}</source>
        <translation>第 {0} 手后</translation>
    </message>
    <message>
        <source>{0} + {1} s</source>
        <translation>{0} + {1} 秒</translation>
    </message>
    <message>
        <source>&lt;p&gt;Open every cell that hides no mine. A number tells how many of the eight cells around it hide one. Your first click is always safe, and you need no flags to win.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Click, Space&lt;/th&gt;&lt;td&gt;Open a cell. To change your mind, drag off the board before you let go.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Right-click, Alt-click, F&lt;/th&gt;&lt;td&gt;Set or clear a flag. A flagged cell cannot be opened.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Click a number&lt;/th&gt;&lt;td&gt;Chord: if it touches as many flags as it counts, open all its other neighbours. The middle button, both buttons and Space do the same.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z, Ctrl+R&lt;/th&gt;&lt;td&gt;Undo a fatal click, or retry the board. Such a game is assisted, and sets no record.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;A hint, in steps: the numbers to look at, the reasoning, the move.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;O&lt;/th&gt;&lt;td&gt;Show each cell&apos;s chance of a mine. This, like a hint, makes the game assisted.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;After the game, the review: was it bad luck, or a mistake?&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E&lt;/th&gt;&lt;td&gt;After the game, the fewest clicks for its board, and where you spent more.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C&lt;/th&gt;&lt;td&gt;Show the counters that competitors use. Settings has more for them.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;Type or change a position, and see its odds and proofs.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;After a loss the board shows every mine. The one that you hit is on a red tile, and a wrong flag is crossed out.&lt;/p&gt;&lt;p&gt;A board&apos;s &lt;b&gt;3BV&lt;/b&gt; is the fewest clicks that clear it without chording. &lt;b&gt;Efficiency&lt;/b&gt; is the 3BV divided by your clicks.&lt;/p&gt;</source>
        <translation>&lt;p&gt;点开所有没有雷的格子即获胜。数字表示周围八格中有几颗雷。第一下必定安全，不标雷也能获胜。&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;点击、空格&lt;/th&gt;&lt;td&gt;点开格子。想反悔的话，松手前把鼠标拖出雷区。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;右键、Alt+点击、F&lt;/th&gt;&lt;td&gt;标雷或取消标雷。插了旗的格子不会被点开。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;点击数字&lt;/th&gt;&lt;td&gt;双击：周围的旗数与数字相等时，打开周围其余的格子。中键、左右键同按或空格效果相同。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z、Ctrl+R&lt;/th&gt;&lt;td&gt;撤销踩雷的一步，或重玩本图。这样的对局算有辅助，不计纪录。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;分步提示：先指出该看的数字，再讲推理，最后给出点法。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;O&lt;/th&gt;&lt;td&gt;显示每格是雷的概率。和提示一样，用了就算有辅助。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;结束后复盘：是运气不好，还是失误？&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E&lt;/th&gt;&lt;td&gt;结束后查看本图的最少点击，以及你多点在哪里。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C&lt;/th&gt;&lt;td&gt;显示竞速玩家用的计数器。“设置”中还有更多竞速选项。&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;输入或修改局面，查看概率和推理。&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;失败后会显示所有的雷。踩中的雷是红底，标错的旗会打上叉。&lt;/p&gt;&lt;p&gt;&lt;b&gt;3BV&lt;/b&gt; 是不用双击扫完一张图所需的最少点击数。&lt;b&gt;效率&lt;/b&gt;是 3BV 除以你的点击数。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>扫雷</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <comment>sentences</comment>
        <extracomment>Two sentences in a row. Leave out the space if the language sets none after a full stop.</extracomment>
        <translation>{0}{1}</translation>
    </message>
    <message>
        <source>, </source>
        <comment>enumeration</comment>
        <extracomment>What stands between two items of a list, such as the points H8 and J9.</extracomment>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About boardgames</source>
        <translation>关于 boardgames</translation>
    </message>
    <message>
        <source>Made with Python {0}, Qt {1} and PySide6</source>
        <translation>基于 Python {0}、Qt {1} 和 PySide6 构建</translation>
    </message>
    <message>
        <source>Minesweeper and Gomoku for the desktop</source>
        <translation>桌面版扫雷与五子棋</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>AdviceWording</name>
    <message>
        <source>A wrong flag</source>
        <translation>标错了雷</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>不用猜</translation>
    </message>
    <message>
        <source>You must guess</source>
        <translation>只能猜了</translation>
    </message>
    <message>
        <source>No cell is certainly safe. The blue one is the best guess, at a risk of {0}.</source>
        <translation>没有必定安全的格子。蓝色格是最佳猜测，踩雷概率 {0}。</translation>
    </message>
    <message>
        <source>No proof found</source>
        <translation>未能推出</translation>
    </message>
    <message>
        <source>This position is too hard to count in full, so a safe cell may have been missed. The blue one has an estimated risk of {0}.</source>
        <translation>局面太复杂，无法算尽，可能漏掉了安全格。蓝色格的踩雷概率估计为 {0}。</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>{0} passes. Another pass now would draw the game.</source>
        <translation>{0}停一手。再停一手即为和棋。</translation>
    </message>
    <message>
        <source>You play {0}, and the computer {1}.</source>
        <translation>你是{0}，电脑是{1}。</translation>
    </message>
    <message>
        <source>You ran out of time twice in a row, so the game has paused itself.</source>
        <translation>你连续两次超时，对局已自动暂停。</translation>
    </message>
    <message>
        <source>You ran out of time and lost the turn.</source>
        <translation>你已超时，本手轮空。</translation>
    </message>
    <message>
        <source>Four turns in a row ran out of time, so the game has paused itself.</source>
        <translation>连续四手超时，对局已自动暂停。</translation>
    </message>
    <message>
        <source>{0} ran out of time and lost the turn. {1}, it is your move.</source>
        <translation>{0}超时，本手轮空。请{1}落子。</translation>
    </message>
    <message>
        <source>{0} has the lost turn back.</source>
        <translation>已撤销{0}的轮空。</translation>
    </message>
    <message>
        <source>{0} takes the pass back.</source>
        <translation>{0}撤回了停一手。</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>Games are not being saved: {0}</source>
        <translation>对局目前无法保存：{0}</translation>
    </message>
    <message>
        <source>the disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>the data folder is read-only or full.</source>
        <translation>数据文件夹只读或已满。</translation>
    </message>
    <message>
        <source>another program has locked the history.</source>
        <translation>历史记录被其他程序锁定。</translation>
    </message>
    <message>
        <source>the history belongs to a newer version of boardgames.</source>
        <translation>历史记录来自更新版本的 boardgames。</translation>
    </message>
    <message>
        <source>the history cannot be used.</source>
        <translation>历史记录无法使用。</translation>
    </message>
    <message>
        <source>The history was damaged. Games recovered: {0} whole, {1} in part. The old file stays in the data folder as {2}</source>
        <translation>历史记录已损坏。完整恢复 {0} 局，部分恢复 {1} 局。旧文件保留在数据文件夹中，名为 {2}</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
</context>
<context>
    <name>ChanceDisplay</name>
    <message>
        <source>Each of the other {0:,} hidden cells has a risk of {1}.</source>
        <translation>其余 {0:,} 个未开格的踩雷概率均为 {1}。</translation>
    </message>
    <message>
        <source>Each of the {0:,} hidden cells has a risk of {1}.</source>
        <translation>{0:,} 个未开格的踩雷概率均为 {1}。</translation>
    </message>
    <message>
        <source>This position is too hard to count in full, so the odds are estimates.</source>
        <translation>局面太复杂，无法算尽，概率为估计值。</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Games that now count as yours: {0:,}</source>
        <translation>已将 {0:,} 局标为你的对局</translation>
    </message>
    <message>
        <source>Games that no longer count as yours: {0:,}</source>
        <translation>已将 {0:,} 局标为他人的对局</translation>
    </message>
    <message>
        <source>Delete this game? It will no longer count in the statistics.</source>
        <translation>删除这一局吗？它也将不再计入统计。</translation>
    </message>
    <message>
        <source>Delete every game, with all statistics and records? Studies stay.</source>
        <translation>删除所有对局，连同全部统计和纪录吗？研究会保留。</translation>
    </message>
    <message>
        <source>Delete this study?</source>
        <translation>删除此研究吗？</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translation>导出列表</translation>
    </message>
    <message>
        <source>Games written to {0}: {1:,}</source>
        <translation>已将 {1:,} 局写入 {0}</translation>
    </message>
    <message>
        <source>{0} could not be written: {1}</source>
        <translation>无法写入 {0}：{1}</translation>
    </message>
    <message>
        <source>Nothing was changed: {0}</source>
        <translation>未作任何更改：{0}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Older</source>
        <translation>较早</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>较近</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose an Engine</source>
        <translation>选择引擎</translation>
    </message>
    <message>
        <source>Gomocup engines (pbrain-*);;All files (*)</source>
        <translation>Gomocup 引擎 (pbrain-*);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Opponent and Rule</source>
        <translation>对手与规则(&amp;O)</translation>
    </message>
    <message>
        <source>Choose the opponent, your colour and the rule</source>
        <translation>选择对手、执子和规则</translation>
    </message>
    <message>
        <source>All Steps</source>
        <translation>所有级别</translation>
    </message>
    <message>
        <source>Renju is played on 15×15, with the first stone in the centre.</source>
        <translation>连珠使用 15×15 的棋盘，第一手下在天元。</translation>
    </message>
    <message>
        <source>Play It So</source>
        <translation>照此设置</translation>
    </message>
    <message>
        <source>Keep My Board</source>
        <translation>保留原棋盘</translation>
    </message>
    <message>
        <source>Another Engine ({0})…</source>
        <translation>其他引擎（{0}）…</translation>
    </message>
    <message>
        <source>Another Engine…</source>
        <translation>其他引擎…</translation>
    </message>
    <message>
        <source>There are {0:,} games. Which one?</source>
        <translation>共有 {0:,} 局，要打开哪一局？</translation>
    </message>
    <message>
        <source>These are the first {0:,} games. Import the file to search them all.</source>
        <translation>这里只列出前 {0:,} 局。导入文件后可搜索全部对局。</translation>
    </message>
    <message>
        <source>&amp;Import All…</source>
        <translation>全部导入(&amp;I)…</translation>
    </message>
    <message numerus="yes">
        <source>{0}×{1} with %n mines</source>
        <translation>
            <numerusform>{0}×{1}，%n 雷</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}×{1}, moves: {2}</source>
        <translation>{0}×{1}，{2} 手</translation>
    </message>
</context>
<context>
    <name>CommentField</name>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Comment (C)</source>
        <translation>注释 (C)</translation>
    </message>
    <message>
        <source>Write a &amp;Comment</source>
        <translation>写注释(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>Pa&amp;ss</source>
        <translation>停一手(&amp;S)</translation>
    </message>
    <message>
        <source>Off&amp;er a Draw</source>
        <translation>提和(&amp;E)</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>认输(&amp;G)</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>从这里继续</translation>
    </message>
    <message>
        <source>A second pass in a row draws the game.</source>
        <translation>连续两次停一手即为和棋。</translation>
    </message>
    <message>
        <source>Pass and Draw</source>
        <translation>停一手成和</translation>
    </message>
    <message>
        <source>Do you resign?</source>
        <translation>确定认输吗？</translation>
    </message>
    <message>
        <source>Does {0} resign?</source>
        <translation>{0}确定认输吗？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>A draw is offered. Do both players agree?</source>
        <translation>有人提和，双方都同意吗？</translation>
    </message>
    <message>
        <source>Agree to a Draw</source>
        <translation>同意和棋</translation>
    </message>
</context>
<context>
    <name>Counsel</name>
    <message>
        <source>The computer declines: it likes its position.</source>
        <translation>电脑拒绝和棋：它看好自己的局面。</translation>
    </message>
    <message>
        <source>The computer declines: there is much left to play.</source>
        <translation>电脑拒绝和棋：棋还长着呢。</translation>
    </message>
</context>
<context>
    <name>CountersCard</name>
    <message>
        <source>The rest follow after the game.</source>
        <translation>其余指标在本局结束后显示。</translation>
    </message>
    <message>
        <source>Pick the counters</source>
        <translation>选择计数器指标</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>{0:.3f} s</source>
        <translation>{0:.3f} 秒</translation>
    </message>
    <message>
        <source>{0:.0f} px</source>
        <translation>{0:.0f} px</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0}/{1}</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Since the first cell opened</source>
        <translation>从点开第一格算起</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The 3BV solved, and that of the whole board</source>
        <translation>已完成的 3BV 和全图的 3BV</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV solved in each second</source>
        <translation>每秒完成的 3BV</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>预计用时</translation>
    </message>
    <message>
        <source>The whole board at this pace</source>
        <translation>按此速度扫完全图的用时</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左键数</translation>
    </message>
    <message>
        <source>Wasted ones count too</source>
        <translation>含无效点击</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右键数</translation>
    </message>
    <message>
        <source>Double clicks</source>
        <translation>双击数</translation>
    </message>
    <message>
        <source>Chords, however they were made</source>
        <translation>双击次数，不论用哪种方式</translation>
    </message>
    <message>
        <source>IOE</source>
        <translation>IOE</translation>
    </message>
    <message>
        <source>Efficiency: the 3BV solved for each click</source>
        <translation>效率：每次点击完成的 3BV</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>The share of clicks that opened a cell or flagged a mine</source>
        <translation>有效点击（开格或标中雷）所占的比例</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐效率</translation>
    </message>
    <message>
        <source>The 3BV solved for each click that opened a cell or flagged a mine</source>
        <translation>每次有效点击（开格或标中雷）完成的 3BV</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路程</translation>
    </message>
    <message>
        <source>The pointer&apos;s way, with a cell as 16 pixels</source>
        <translation>鼠标移动的距离，每格按 16 像素计</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>The clicks of a greedy play with chords</source>
        <translation>用贪心算法配合双击所需的点击数</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score for speed, on the 8×8, Intermediate and Expert boards</source>
        <translation>速度评分，适用于 8×8、中级和高级</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Click or press P to go on</source>
        <translation>点击或按 P 继续</translation>
    </message>
    <message>
        <source>The clock is stopped</source>
        <translation>计时已停止</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>对局等你继续</translation>
    </message>
    <message>
        <source>Move the pointer here, or press a key</source>
        <translation>将鼠标移到这里，或按任意键</translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>The details are in {0}</source>
        <translation>详情见 {0}</translation>
    </message>
    <message>
        <source>No log could be written.</source>
        <translation>无法写入日志。</translation>
    </message>
    <message>
        <source>boardgames ran into an unexpected error.</source>
        <translation>boardgames 遇到了意外错误。</translation>
    </message>
</context>
<context>
    <name>DailyRun</name>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message>
        <source>Everyone has this puzzle today.</source>
        <translation>今天所有人都做这道题。</translation>
    </message>
</context>
<context>
    <name>Dealer</name>
    <message>
        <source>Making a board that needs no guess…</source>
        <translation>正在生成无猜雷区…</translation>
    </message>
    <message numerus="yes">
        <source>No {0}×{1} board with %n mines was found that reasoning of the chosen kind can clear.</source>
        <translation>
            <numerusform>未找到能用所选推理方式扫完的 {0}×{1}、%n 雷的雷区。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try a larger board.</source>
        <translation>请试试更大的雷区。</translation>
    </message>
    <message numerus="yes">
        <source>Play with %n Mines</source>
        <translation>
            <numerusform>改用 %n 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>No such board</source>
        <translation>无法生成</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>No move can be added here: {0}.</source>
        <translation>无法在这里添加着法：{0}。</translation>
    </message>
</context>
<context>
    <name>Distribution</name>
    <message>
        <source>{0}: from {1} to {2}</source>
        <translation>{0}：{1} 至 {2}</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>What a click does</source>
        <translation>点击的作用</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Promote This Line</source>
        <translation>提升此变化(&amp;P)</translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation>设为主线(&amp;M)</translation>
    </message>
    <message>
        <source>De&amp;lete from This Move</source>
        <translation>从这手起删除(&amp;L)</translation>
    </message>
    <message>
        <source>Other &amp;Side to Move</source>
        <translation>切换行棋方(&amp;S)</translation>
    </message>
    <message>
        <source>Next &amp;Tool</source>
        <translation>下一个工具(&amp;T)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Play moves</source>
        <translation>落子</translation>
    </message>
    <message>
        <source>Set up black</source>
        <translation>摆黑子</translation>
    </message>
    <message>
        <source>Set up white</source>
        <translation>摆白子</translation>
    </message>
    <message>
        <source>Remove stones</source>
        <translation>移除棋子</translation>
    </message>
    <message>
        <source>Letter points</source>
        <translation>标字母</translation>
    </message>
    <message>
        <source>Mark with ○</source>
        <translation>标 ○</translation>
    </message>
    <message>
        <source>Mark with △</source>
        <translation>标 △</translation>
    </message>
    <message>
        <source>Mark with □</source>
        <translation>标 □</translation>
    </message>
    <message>
        <source>Mark with ×</source>
        <translation>标 ×</translation>
    </message>
    <message>
        <source>&amp;Judge the Move</source>
        <translation>评价这一手(&amp;J)</translation>
    </message>
    <message>
        <source>Brilliant (!!)</source>
        <translation>妙手 (!!)</translation>
    </message>
    <message>
        <source>Good (!)</source>
        <translation>好棋 (!)</translation>
    </message>
    <message>
        <source>Interesting (!?)</source>
        <translation>有趣 (!?)</translation>
    </message>
    <message>
        <source>Dubious (?!)</source>
        <translation>疑问手 (?!)</translation>
    </message>
    <message>
        <source>Mistake (?)</source>
        <translation>错着 (?)</translation>
    </message>
    <message>
        <source>Blunder (??)</source>
        <translation>败着 (??)</translation>
    </message>
    <message>
        <source>The study has this position already, by other moves or turned.</source>
        <translation>研究中已有这个局面，只是次序或方向不同。</translation>
    </message>
</context>
<context>
    <name>EfficiencyPage</name>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>&amp;Your Clicks</source>
        <translation>你的点击(&amp;Y)</translation>
    </message>
    <message>
        <source>Fe&amp;west Clicks</source>
        <translation>最少点击(&amp;W)</translation>
    </message>
    <message>
        <source>Your clicks</source>
        <translation>你的点击</translation>
    </message>
    <message>
        <source>Fewest found</source>
        <translation>已知最少</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜索中…</translation>
    </message>
    <message>
        <source>No cell was opened, so this game has no mines yet.</source>
        <translation>还没点开任何格子，本局尚未布雷。</translation>
    </message>
    <message>
        <source>This board has a 3BV of {0} and a ZiNi of {1}.</source>
        <translation>本图的 3BV 为 {0}，ZiNi 为 {1}。</translation>
    </message>
</context>
<context>
    <name>EfficiencyWording</name>
    <message>
        <source>{0}  {1}: {2}, costing {3}</source>
        <extracomment>A fault&apos;s letter, its name, how often it was made, and the clicks that it cost.</extracomment>
        <translation>{0}  {1}：{2} 处，多点 {3} 次</translation>
    </message>
    <message>
        <source>Where the clicks went</source>
        <translation>点击浪费在哪里</translation>
    </message>
    <message>
        <source>Each kind of fault, and the clicks that it cost:</source>
        <translation>各类问题及其浪费的点击：</translation>
    </message>
    <message>
        <source>Step forward to see each.</source>
        <translation>点“前进”逐个查看。</translation>
    </message>
    <message>
        <source>No click was wasted</source>
        <translation>没有浪费点击</translation>
    </message>
    <message>
        <source>Every flag served a chord, and every click opened something.</source>
        <translation>每面旗都用于双击，每次点击都开了格。</translation>
    </message>
    <message>
        <source>You solved {0} of the 3BV. The fewest clicks are for the whole board.</source>
        <translation>你完成的 3BV 为 {0}。最少点击是按全图算的。</translation>
    </message>
    <message>
        <source>A flag never used</source>
        <translation>多余的标雷</translation>
    </message>
    <message>
        <source>An empty chord</source>
        <translation>无效双击</translation>
    </message>
    <message>
        <source>A chord missed</source>
        <translation>错过双击</translation>
    </message>
    <message>
        <source>An idle click</source>
        <translation>无效点击</translation>
    </message>
    <message>
        <source>Fault {0} of {1}, at move {2}.</source>
        <translation>第 {0}/{1} 处问题，在第 {2} 步。</translation>
    </message>
    <message>
        <source>This sequence knows where the mines are. No shorter one was found, but one may exist.</source>
        <translation>这套点法事先知道雷的位置。未找到更短的，但不排除存在。</translation>
    </message>
    <message>
        <source>The board is clear</source>
        <translation>已扫完</translation>
    </message>
    <message>
        <source>Flag the outlined cell, for the chord that follows.</source>
        <translation>给框出的格子标雷，以便接着双击。</translation>
    </message>
    <message>
        <source>Chord on the outlined number.</source>
        <translation>双击框出的数字。</translation>
    </message>
    <message>
        <source>Open the outlined cell.</source>
        <translation>点开框出的格子。</translation>
    </message>
    <message>
        <source>Click {0} of {1}</source>
        <translation>第 {0}/{1} 次点击</translation>
    </message>
    <message>
        <source>You set this flag and took it off again, which cost two clicks.</source>
        <translation>这面旗插上后又取消了，浪费两次点击。</translation>
    </message>
    <message>
        <source>No chord ever used this flag, and a win needs no flags.</source>
        <translation>这面旗没有用于任何双击，而获胜并不需要标雷。</translation>
    </message>
    <message>
        <source>You chorded while this number&apos;s flags did not match it.</source>
        <translation>双击时，周围的旗数与这个数字不符。</translation>
    </message>
    <message>
        <source>You chorded where there was nothing to open.</source>
        <translation>双击时，周围已没有可开的格子。</translation>
    </message>
    <message>
        <source>This click opened nothing, and set no flag.</source>
        <translation>这次点击既没开格，也没标雷。</translation>
    </message>
    <message numerus="yes">
        <source>You opened the ticked cells with %n clicks. The lit number had all its flags, so one chord would have done.</source>
        <translation>
            <numerusform>你点了 %n 次才打开打勾的格子。高亮数字的雷已标齐，双击一次就够了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You opened the ticked cells with %n clicks. Flagging what is marked red, which was certain, and chording on the lit number would have taken {0}.</source>
        <translation>
            <numerusform>你点了 %n 次才打开打勾的格子。红色处确定是雷，标上后再双击高亮的数字，只需 {0} 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Flags never used</source>
        <translation>多余的标雷</translation>
    </message>
    <message>
        <source>Empty chords</source>
        <translation>无效双击</translation>
    </message>
    <message>
        <source>Missed chords</source>
        <translation>错过双击</translation>
    </message>
    <message>
        <source>Idle clicks</source>
        <translation>无效点击</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The letter that marks a flag never used. Each of these four needs its own.</extracomment>
        <translation>旗</translation>
    </message>
    <message>
        <source>E</source>
        <extracomment>The letter that marks an empty chord.</extracomment>
        <translation>空</translation>
    </message>
    <message>
        <source>M</source>
        <extracomment>The letter that marks a missed chord.</extracomment>
        <translation>漏</translation>
    </message>
    <message>
        <source>I</source>
        <extracomment>The letter that marks an idle click.</extracomment>
        <translation>废</translation>
    </message>
</context>
<context>
    <name>EndDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
</context>
<context>
    <name>EngineCard</name>
    <message>
        <source>Add Line {0} to the Moves</source>
        <translation>将路线 {0} 加入棋谱</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Engine &amp;Lines</source>
        <translation>引擎路线(&amp;L)</translation>
    </message>
    <message>
        <source>Lines: {0}</source>
        <translation>路线数：{0}</translation>
    </message>
    <message>
        <source>Our Engine</source>
        <translation>内置引擎</translation>
    </message>
    <message>
        <source>Another Engine…</source>
        <translation>其他引擎…</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>本局已结束。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>For {0}</source>
        <extracomment>The chances are given from this colour&apos;s side.</extracomment>
        <translation>{0}视角</translation>
    </message>
    <message>
        <source>{0}, depth {1}</source>
        <translation>{0}，深度 {1}</translation>
    </message>
    <message>
        <source>Wins in {0}</source>
        <extracomment>{0} is a number of moves. There is little room.</extracomment>
        <translation>{0} 步胜</translation>
    </message>
    <message>
        <source>Loses in {0}</source>
        <translation>{0} 步负</translation>
    </message>
</context>
<context>
    <name>EngineFailure</name>
    <message>
        <source>Ask It Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Let Master Play On</source>
        <translation>由大师接着下</translation>
    </message>
    <message>
        <source>Your game is kept, and paused.</source>
        <translation>对局已保留并暂停。</translation>
    </message>
    <message>
        <source>The engine failed</source>
        <translation>引擎出错</translation>
    </message>
</context>
<context>
    <name>ExercisePage</name>
    <message>
        <source>Show the &amp;Answer</source>
        <translation>显示答案(&amp;A)</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>S&amp;tart Over</source>
        <translation>重来(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>Judging the move…</source>
        <translation>正在判断这一步…</translation>
    </message>
</context>
<context>
    <name>ExplanationCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>第 {0}/{1} 步</translation>
    </message>
</context>
<context>
    <name>ExplorerCard</name>
    <message>
        <source>Only games of this rule</source>
        <translation>只看此规则的对局</translation>
    </message>
    <message>
        <source>Moves played here, and games</source>
        <translation>此局面下的着法和对局</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
    <message>
        <source>Choose in the Explorer</source>
        <translation>在开局库中选择</translation>
    </message>
    <message>
        <source>No games can be shown: {0}</source>
        <translation>无法显示对局：{0}</translation>
    </message>
    <message>
        <source>Games that came here: {0:,}</source>
        <translation>{0:,} 局出现过此局面</translation>
    </message>
    <message>
        <source>No {0}×{1} game in History came here. Import a collection to see more.</source>
        <translation>“历史”中没有 {0}×{1} 的对局出现过此局面。导入棋谱集可查看更多。</translation>
    </message>
    <message>
        <source>{0}. Games: {1:,}. Black won {2:,}, drawn {3:,}, White won {4:,}.</source>
        <translation>{0}。共 {1:,} 局：黑胜 {2:,}，和棋 {3:,}，白胜 {4:,}。</translation>
    </message>
    <message>
        <source>Game {0}</source>
        <translation>对局 {0}</translation>
    </message>
</context>
<context>
    <name>FactsCard</name>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
    <message>
        <source>Assumed rule</source>
        <translation>推定规则</translation>
    </message>
    <message>
        <source>The file names no rule.</source>
        <translation>文件未注明规则。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>This is also known of the game:</source>
        <translation>本局的其他信息：</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>位置(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>All games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Assisted or not</source>
        <translation>不限辅助</translation>
    </message>
    <message>
        <source>Unassisted</source>
        <translation>无辅助</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Anyone&apos;s</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Others&apos;</source>
        <translation>他人的</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Assistance</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>对局归属</translation>
    </message>
    <message>
        <source>Games: {0:,}</source>
        <translation>共 {0:,} 局</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>没有符合条件的对局。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by name, event, date, result or board</source>
        <translation>按名字、赛事、日期、结果或盘面搜索</translation>
    </message>
    <message>
        <source>Each word must fit. Try 2019..2021, 9 March 2024, draw, 15x15 or 30x16/99.</source>
        <translation>多个词用空格分隔，须全部匹配。例如 2019..2021、2024年3月9日、和棋、15x15 或 30x16/99。</translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>Open a Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation>已复制为文本。</translation>
    </message>
    <message>
        <source>Import a File</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>{0} could not be opened: {1}.</source>
        <translation>无法打开“{0}”：{1}。</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>已保存为 {0}</translation>
    </message>
    <message>
        <source>{0} could not be saved: {1}.</source>
        <translation>无法保存“{0}”：{1}。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>This format cannot hold {0}.</source>
        <translation>此格式无法保存：{0}。</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>&amp;Replay</source>
        <translation>回放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>导出为 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Delete &amp;All…</source>
        <translation>全部删除(&amp;A)…</translation>
    </message>
    <message>
        <source>Mark All &amp;Listed as Mine</source>
        <translation>将所列对局标为我的(&amp;L)</translation>
    </message>
    <message>
        <source>Mark All Listed as &amp;Not Mine</source>
        <translation>将所列对局标为他人的(&amp;N)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Every game will appear here from its first move.</source>
        <translation>每一局从第一步起都会记录在这里。</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Mark as Not &amp;Mine</source>
        <translation>标为他人的(&amp;M)</translation>
    </message>
    <message>
        <source>Mark as &amp;Mine</source>
        <translation>标为我的(&amp;M)</translation>
    </message>
    <message>
        <source>The moves of this game are damaged or gone.</source>
        <translation>这一局的步骤已损坏或丢失。</translation>
    </message>
</context>
<context>
    <name>GamesTable</name>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>显示列(&amp;C)</translation>
    </message>
    <message>
        <source>Sort by {0}</source>
        <translation>按{0}排序</translation>
    </message>
</context>
<context>
    <name>GeneralForm</name>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Offer New Game and Exit</source>
        <translation>提供“新游戏”和“退出”</translation>
    </message>
    <message>
        <source>Exit once the dialog is closed</source>
        <translation>关闭对话框后退出</translation>
    </message>
    <message>
        <source>Show no dialog</source>
        <translation>不显示对话框</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;When a game ends</source>
        <translation>一局结束时(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Animate the boards</source>
        <translation>盘面动画(&amp;A)</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>播放声音(&amp;S)</translation>
    </message>
</context>
<context>
    <name>GomokuControls</name>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Move &amp;Numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>Mark &amp;Threats</source>
        <translation>标出威胁(&amp;T)</translation>
    </message>
    <message>
        <source>Anal&amp;yse</source>
        <translation>分析(&amp;Y)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Lost turns</source>
        <translation>轮空</translation>
    </message>
</context>
<context>
    <name>GomokuForm</name>
    <message>
        <source>Black may play a &amp;forbidden point, and loses by it</source>
        <translation>允许黑方下禁手，下了即判负(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Limit each turn to</source>
        <translation>步时(&amp;L)</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Seconds for each turn</source>
        <translation>每手限时秒数</translation>
    </message>
    <message>
        <source>Show move &amp;numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Mark open threes and fours</source>
        <translation>标出活三和四(&amp;M)</translation>
    </message>
    <message>
        <source>Master &amp;thinks on your time too</source>
        <translation>大师在你的回合也思考(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>对手(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>执子(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>O&amp;pening</source>
        <translation>开局(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Increment</source>
        <translation>加秒(&amp;I)</translation>
    </message>
    <message>
        <source>Or a &amp;game clock of</source>
        <translation>或改用局时(&amp;G)</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分钟</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>每方限时分钟数</translation>
    </message>
</context>
<context>
    <name>GomokuHinter</name>
    <message>
        <source>Play It (H)</source>
        <translation>落子 (H)</translation>
    </message>
</context>
<context>
    <name>GomokuPanel</name>
    <message>
        <source>Hurry! Seconds left: {0}</source>
        <translation>快！还剩 {0} 秒</translation>
    </message>
</context>
<context>
    <name>GomokuReviewWording</name>
    <message>
        <source>A mistake was made here. Find a win, or else any move that holds.</source>
        <translation>实战在这里下错了。请找出胜法；没有的话，找一手能守住的棋。</translation>
    </message>
    <message>
        <source>{0}: blunders {1}, mistakes {2}, inaccuracies {3}.</source>
        <translation>{0}：败着 {1}，错着 {2}，缓手 {3}。</translation>
    </message>
</context>
<context>
    <name>GomokuScene</name>
    <message>
        <source>empty</source>
        <translation>空点</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>可落子</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>打点</translation>
    </message>
    <message>
        <source>symmetrical to an offer</source>
        <translation>与已有打点对称</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>禁手点</translation>
    </message>
    <message>
        <source>{0} plays {1}</source>
        <translation>{0}下在 {1}</translation>
    </message>
    <message>
        <source>{0} is taken</source>
        <extracomment>A player has chosen the colour {0}.</extracomment>
        <translation>已选{0}</translation>
    </message>
    <message>
        <source>Two more stones are to be placed</source>
        <translation>还要再摆两子</translation>
    </message>
    <message>
        <source>Fifth moves to offer: {0}</source>
        <translation>打点数：{0}</translation>
    </message>
    <message>
        <source>{0} is offered</source>
        <translation>打点 {0}</translation>
    </message>
    <message>
        <source>{0} passes</source>
        <translation>{0}停一手</translation>
    </message>
    <message>
        <source>{0} is taken back</source>
        <translation>已撤回 {0}</translation>
    </message>
    <message>
        <source>{0} is occupied. {1}, choose an empty point.</source>
        <translation>{0} 已有棋子，请{1}另选空点。</translation>
    </message>
    <message>
        <source>{0} is on offer already.</source>
        <translation>{0} 已经是打点了。</translation>
    </message>
    <message>
        <source>{0} is symmetrical to a move that is on offer.</source>
        <translation>{0} 与已有的打点对称。</translation>
    </message>
    <message>
        <source>{0} is outside the marked square.</source>
        <translation>{0} 在标出的方框之外。</translation>
    </message>
    <message>
        <source>{0} is not on offer. Choose one of the ringed stones.</source>
        <translation>{0} 不是打点，请从圈出的棋子中选一个。</translation>
    </message>
</context>
<context>
    <name>GomokuStatistics</name>
    <message>
        <source>Your Gomoku results will appear here.</source>
        <translation>你的五子棋战绩将显示在这里。</translation>
    </message>
    <message>
        <source>Scores between players</source>
        <translation>棋手间的比分</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白胜</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <translation>辅助获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>共 {0} 局</translation>
    </message>
</context>
<context>
    <name>Headlines</name>
    <message>
        <source>{0} wins</source>
        <extracomment>Here and below, {0} is a person&apos;s name.</extracomment>
        <translation>{0} 获胜</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑获胜</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>已无处落子。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>{0} to move</source>
        <translation>轮到 {0}</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>轮到黑方</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>轮到白方</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方获胜</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>白方获胜</translation>
    </message>
    <message>
        <source>Both players passed.</source>
        <translation>双方都停了一手。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>Every empty point is forbidden to Black.</source>
        <translation>所有空点都是黑方的禁手点。</translation>
    </message>
    <message>
        <source>The board is full, and neither player made five in a row.</source>
        <translation>棋盘已满，双方都未连五。</translation>
    </message>
    <message>
        <source>Black made six or more in a row, which Renju forbids, and so loses.</source>
        <translation>黑方下出长连禁手，判负。</translation>
    </message>
    <message>
        <source>Black made two fours at once, which Renju forbids, and so loses.</source>
        <translation>黑方下出四四禁手，判负。</translation>
    </message>
    <message>
        <source>Black made two open threes at once, which Renju forbids, and so loses.</source>
        <translation>黑方下出三三禁手，判负。</translation>
    </message>
    <message numerus="yes">
        <source>{0} made {1} in a row in %n moves.</source>
        <extracomment>{1} is the row&apos;s length.</extracomment>
        <translation>
            <numerusform>{0} 用 %n 步连成 {1} 子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black made {1} in a row in %n moves.</source>
        <translation>
            <numerusform>黑方用 %n 步连成 {1} 子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>White made {1} in a row in %n moves.</source>
        <translation>
            <numerusform>白方用 %n 步连成 {1} 子。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} resigned.</source>
        <translation>{0} 认输。</translation>
    </message>
    <message>
        <source>Black resigned.</source>
        <translation>黑方认输。</translation>
    </message>
    <message>
        <source>White resigned.</source>
        <translation>白方认输。</translation>
    </message>
    <message>
        <source>{0} ran out of time.</source>
        <translation>{0} 超时。</translation>
    </message>
    <message>
        <source>Black ran out of time.</source>
        <translation>黑方超时。</translation>
    </message>
    <message>
        <source>White ran out of time.</source>
        <translation>白方超时。</translation>
    </message>
    <message>
        <source>{0} played on a forbidden point.</source>
        <extracomment>{0} is a person&apos;s name, or else Black.</extracomment>
        <translation>{0}下了禁手。</translation>
    </message>
    <message>
        <source>{0} loses.</source>
        <translation>{0} 告负。</translation>
    </message>
    <message>
        <source>Black loses.</source>
        <translation>黑方告负。</translation>
    </message>
    <message>
        <source>White loses.</source>
        <translation>白方告负。</translation>
    </message>
    <message>
        <source>Swap2 opening</source>
        <translation>Swap2 开局</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>请你选择</translation>
    </message>
    <message>
        <source>{0} chooses</source>
        <translation>{0} 选择</translation>
    </message>
    <message>
        <source>Black chooses</source>
        <translation>黑方选择</translation>
    </message>
    <message>
        <source>White chooses</source>
        <translation>白方选择</translation>
    </message>
    <message>
        <source>Place two black stones and a white one. Keep it even: the other side chooses.</source>
        <translation>摆两黑一白三子。黑白由对方选，请摆得均衡。</translation>
    </message>
    <message>
        <source>Take a colour, or add two stones and let the other side choose. White is next.</source>
        <translation>选择黑白，或再摆两子让对方选。下一手轮到白方。</translation>
    </message>
    <message>
        <source>Place a white stone and a black one. Keep it even: the other side chooses.</source>
        <translation>摆一白一黑两子。黑白由对方选，请摆得均衡。</translation>
    </message>
    <message>
        <source>Take a colour. White is next.</source>
        <translation>选择黑白。下一手轮到白方。</translation>
    </message>
    <message>
        <source>You have Black. Take White, or keep Black and place the fifth stone, after which the other side may swap. Or offer ten fifth moves, of which White keeps one.</source>
        <translation>你现在执黑。可以换为执白；也可以继续执黑下第五手，之后对方可交换；还可以五手十打，由白方留下一个。</translation>
    </message>
    <message>
        <source>Say how many fifth moves Black has to offer. The other side may then swap.</source>
        <translation>声明黑方第五手的打点数，之后对方可交换。</translation>
    </message>
    <message>
        <source>Offer fifth move {0} of {1}. No two may be symmetrical, and White keeps one.</source>
        <translation>给出第 {0}/{1} 个打点。打点不得互相对称，由白方留下一个。</translation>
    </message>
    <message>
        <source>Keep one of the fifth moves on offer, and then play the sixth.</source>
        <translation>从打点中留下一个，再下第六手。</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>Place the first stone in the centre.</source>
        <translation>第一手下在天元。</translation>
    </message>
    <message>
        <source>Place the fourth stone anywhere.</source>
        <translation>第四手可下在任意位置。</translation>
    </message>
    <message>
        <source>Place a black stone within the central {0}×{0} points.</source>
        <translation>在中央 {0}×{0} 范围内下一枚黑子。</translation>
    </message>
    <message>
        <source>Place a white stone within the central {0}×{0} points.</source>
        <translation>在中央 {0}×{0} 范围内下一枚白子。</translation>
    </message>
    <message>
        <source>You have White. Keep it, or swap and take Black.</source>
        <translation>你现在执白。可以不换，也可以交换执黑。</translation>
    </message>
    <message>
        <source>You have Black. Keep it, or swap and take White.</source>
        <translation>你现在执黑。可以不换，也可以交换执白。</translation>
    </message>
    <message>
        <source>Fifth moves that Black has to offer: {0}.</source>
        <translation>黑方须给出 {0} 个打点。</translation>
    </message>
</context>
<context>
    <name>HintWording</name>
    <message>
        <source>Look at your marked stones. What can one more make of them?</source>
        <translation>看看你被标出的棋子，再加一子能成什么？</translation>
    </message>
    <message>
        <source>You have a forced win. It starts quietly, near the marked stone.</source>
        <translation>你有必胜，要先在标出的棋子附近做杀。</translation>
    </message>
    <message>
        <source>Makes five</source>
        <extracomment>{0} is a point, such as H8.</extracomment>
        <translation>连五</translation>
    </message>
    <message>
        <source>{0} makes five.</source>
        <translation>下 {0} 即连五。</translation>
    </message>
    <message>
        <source>A forced win</source>
        <translation>必胜</translation>
    </message>
    <message numerus="yes">
        <source>{0} wins within %n moves, against any defence.</source>
        <extracomment>{0} is a point, such as H8.</extracomment>
        <translation>
            <numerusform>下 {0}，无论对方怎么防，%n 步内必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can win</source>
        <translation>你能赢</translation>
    </message>
    <message>
        <source>The marked stones are a four: one more makes five.</source>
        <translation>标出的棋子已经成四，再下一子就连五。</translation>
    </message>
    <message>
        <source>Blocks a four</source>
        <translation>挡四</translation>
    </message>
    <message>
        <source>{0} blocks the four. Any other move loses at once.</source>
        <translation>{0} 可以挡四，下别处立刻就输。</translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>防不住</translation>
    </message>
    <message>
        <source>The block is a forbidden point, so no move stops the five.</source>
        <translation>要挡的点是禁手点，已无法阻止连五。</translation>
    </message>
    <message>
        <source>{0} blocks it, but your opponent can still force a win.</source>
        <translation>{0} 能挡住，但对方仍有必胜。</translation>
    </message>
    <message>
        <source>You are threatened</source>
        <translation>对方有杀</translation>
    </message>
    <message>
        <source>No forced win is in sight. The engine would play near the marked stone.</source>
        <translation>暂未发现必胜。引擎会下在标出的棋子附近。</translation>
    </message>
    <message>
        <source>The engine likes {0} best. That is an estimate, and no proof.</source>
        <translation>引擎首选 {0}。这只是估计，未经证明。</translation>
    </message>
    <message>
        <source>The engine&apos;s judgement</source>
        <translation>引擎的判断</translation>
    </message>
    <message>
        <source>A free move</source>
        <translation>自由选点</translation>
    </message>
    <message>
        <source>The marked stones are an open three.</source>
        <translation>标出的棋子是活三。</translation>
    </message>
    <message numerus="yes">
        <source>{0} threatens to win within %n moves, starting at {1}.</source>
        <translation>
            <numerusform>{0}有杀：从 {1} 起，%n 步内可胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move loses by force. The engine would try {0}.</source>
        <translation>怎么下都是必败。引擎会试试 {0}。</translation>
    </message>
    <message>
        <source>Every other move loses by force.</source>
        <translation>其他着法都是必败。</translation>
    </message>
    <message>
        <source>Play a four of your own first ({0}), and defend after its block.</source>
        <translation>先自己冲四（{0}），等对方挡后再防守。</translation>
    </message>
    <message>
        <source>The engine would try {0}.</source>
        <translation>引擎会试试 {0}。</translation>
    </message>
    <message>
        <source>Only a four helps</source>
        <translation>只能先冲四</translation>
    </message>
    <message>
        <source>A four of your own ({0}) only puts the threat off.</source>
        <translation>自己冲四（{0}）只能拖延，解不了杀。</translation>
    </message>
    <message>
        <source>The engine likes {0} best.</source>
        <translation>引擎首选 {0}。</translation>
    </message>
    <message>
        <source>{0} is the one defence.</source>
        <translation>{0} 是唯一防点。</translation>
    </message>
    <message>
        <source>No forced win is found after these defences: {0}.</source>
        <translation>防在这些点后，未发现对方有必胜：{0}。</translation>
    </message>
    <message>
        <source>No forced win is found after a move on any of the ringed points.</source>
        <translation>下在任一圈出的点后，均未发现对方有必胜。</translation>
    </message>
    <message>
        <source>How to defend</source>
        <translation>如何防守</translation>
    </message>
</context>
<context>
    <name>Hinter</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Explain (H)</source>
        <translation>讲解 (H)</translation>
    </message>
    <message>
        <source>Go On (H)</source>
        <translation>继续 (H)</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History: {0}</source>
        <translation>历史：{0}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>{0} statistics</source>
        <translation>{0}统计</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>No games can be shown: {0}</source>
        <translation>无法显示对局：{0}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Your mistakes</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Start a Sprint</source>
        <translation>开始冲刺</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Solve It</source>
        <translation>去解题</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Each puzzle is proven, and chosen so that you solve about three in four.</source>
        <translation>每道习题都经过证明，并按你约能做对四分之三的难度挑选。</translation>
    </message>
    <message>
        <source>How many puzzles can you solve in three minutes?</source>
        <translation>三分钟内你能做对几题？</translation>
    </message>
    <message>
        <source>Your best: {0}.</source>
        <translation>最好成绩：{0} 题。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>所有专题</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>专题</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有规则</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Solve Puzzles</source>
        <translation>开始做题</translation>
    </message>
    <message>
        <source>Open Your Own…</source>
        <translation>打开自选题…</translation>
    </message>
    <message>
        <source>Due now: {0}.</source>
        <translation>待复习：{0} 题。</translation>
    </message>
    <message>
        <source>Nothing is due until {0}, {1}.</source>
        <extracomment>{0} is a day, and {1} a time.</extracomment>
        <translation>{0} {1} 之前没有要复习的题。</translation>
    </message>
    <message>
        <source>What you get wrong in games and puzzles comes back here.</source>
        <translation>对局和习题中出错的局面会收在这里，供你复习。</translation>
    </message>
    <message>
        <source>Learnt: {0}.</source>
        <translation>已掌握：{0} 题。</translation>
    </message>
    <message>
        <source>Solved. There is a new one tomorrow.</source>
        <translation>做对了，明天还有新题。</translation>
    </message>
    <message>
        <source>Missed. There is a new one tomorrow.</source>
        <translation>没做对，明天还有新题。</translation>
    </message>
    <message>
        <source>The same for everyone, and new each day.</source>
        <translation>所有人同做一题，每天更新。</translation>
    </message>
    <message>
        <source>Days in a row: {0}.</source>
        <translation>已连续 {0} 天。</translation>
    </message>
    <message>
        <source>Open Problems</source>
        <translation>打开题目</translation>
    </message>
    <message>
        <source>{0} could not be opened: {1}.</source>
        <translation>无法打开 {0}：{1}。</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Your unfinished game is damaged, and could not be resumed.</source>
        <translation>未完成的对局已损坏，无法继续。</translation>
    </message>
    <message>
        <source>The new board starts with your next game.</source>
        <translation>新的盘面设置从下一局起生效。</translation>
    </message>
    <message>
        <source>This is a new, assisted game. The old one stays in History.</source>
        <translation>这是新的一局，算有辅助。原对局仍保留在“历史”中。</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Take the First &amp;Lesson</source>
        <translation>学习第一课(&amp;L)</translation>
    </message>
    <message>
        <source>&lt;table&gt;&lt;tr&gt;&lt;th&gt;Arrows&lt;/th&gt;&lt;td&gt;Move the cursor; with Shift, five cells at a time&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Space, Enter&lt;/th&gt;&lt;td&gt;Play at the cursor&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;P&lt;/th&gt;&lt;td&gt;Pause and resume&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+N, F2&lt;/th&gt;&lt;td&gt;New game&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+1, Ctrl+2&lt;/th&gt;&lt;td&gt;Switch games; both stay as they are&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+3&lt;/th&gt;&lt;td&gt;History. Enter replays the chosen game&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+4&lt;/th&gt;&lt;td&gt;Learn: lessons, puzzles, and what to work on&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+O, Ctrl+S&lt;/th&gt;&lt;td&gt;Open a saved game; save this one&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H, R&lt;/th&gt;&lt;td&gt;Hint; review a finished game&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Space, Left, Right&lt;/th&gt;&lt;td&gt;In a replay: play or pause, and step&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+arrows&lt;/th&gt;&lt;td&gt;In a replay or a review: move the cursor&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Page Up, Page Down&lt;/th&gt;&lt;td&gt;Scroll the side column or the statistics&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Plus, Ctrl+Minus&lt;/th&gt;&lt;td&gt;Zoom; so does Ctrl with the wheel&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+0&lt;/th&gt;&lt;td&gt;Fit the whole board in the window&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+drag&lt;/th&gt;&lt;td&gt;Pan a zoomed board; so does the wheel&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Comma&lt;/th&gt;&lt;td&gt;Settings&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Q&lt;/th&gt;&lt;td&gt;Exit&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</source>
        <translation>&lt;table&gt;&lt;tr&gt;&lt;th&gt;方向键&lt;/th&gt;&lt;td&gt;移动光标；按住 Shift 每次移五格&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;空格、Enter&lt;/th&gt;&lt;td&gt;在光标处落子或开格&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;P&lt;/th&gt;&lt;td&gt;暂停或继续&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+N、F2&lt;/th&gt;&lt;td&gt;新游戏&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+1、Ctrl+2&lt;/th&gt;&lt;td&gt;切换游戏，两边的进度都会保留&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+3&lt;/th&gt;&lt;td&gt;历史。按 Enter 回放所选对局&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+4&lt;/th&gt;&lt;td&gt;学习：课程、习题和提高方向&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+O、Ctrl+S&lt;/th&gt;&lt;td&gt;打开对局存档；保存本局&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H、R&lt;/th&gt;&lt;td&gt;提示；复盘已结束的对局&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;空格、←、→&lt;/th&gt;&lt;td&gt;回放时：播放或暂停、后退、前进&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+方向键&lt;/th&gt;&lt;td&gt;回放或复盘时：移动光标&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Page Up、Page Down&lt;/th&gt;&lt;td&gt;滚动侧栏或统计&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+加号、Ctrl+减号&lt;/th&gt;&lt;td&gt;缩放；也可用 Ctrl+滚轮&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+0&lt;/th&gt;&lt;td&gt;让整个盘面适应窗口&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+拖动&lt;/th&gt;&lt;td&gt;平移放大后的盘面；也可用滚轮&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+逗号&lt;/th&gt;&lt;td&gt;设置&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Q&lt;/th&gt;&lt;td&gt;退出&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>The games in “{0}” will be added to History. They count in your statistics and in Learn only if they are your own.</source>
        <translation>“{0}”中的对局将加入“历史”。只有你自己的对局才会计入统计和“学习”。</translation>
    </message>
    <message>
        <source>These are &amp;my own games</source>
        <translation>这些是我自己的对局(&amp;M)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>If you cancel, the games added so far are kept.</source>
        <translation>取消后，已添加的对局仍会保留。</translation>
    </message>
    <message>
        <source>Games added: {0:,}. Already in History: {1:,}. Files not read: {2:,}.</source>
        <translation>已添加 {0:,} 局，{1:,} 局已在“历史”中，{2:,} 个文件未能读取。</translation>
    </message>
    <message>
        <source>The import stopped: {0}</source>
        <translation>导入已中止：{0}</translation>
    </message>
</context>
<context>
    <name>LadderCard</name>
    <message>
        <source>Your step</source>
        <translation>你的级别</translation>
    </message>
    <message>
        <source>You stand at step {0} of {1}</source>
        <translation>你在第 {0} 级（共 {1} 级）</translation>
    </message>
    <message>
        <source>The game was assisted, so you stay at step {0}.</source>
        <translation>本局有辅助，你仍留在第 {0} 级。</translation>
    </message>
    <message>
        <source>You move up to step {0}.</source>
        <translation>你升到了第 {0} 级。</translation>
    </message>
    <message>
        <source>Your next game is at step {0}.</source>
        <translation>下一局为第 {0} 级。</translation>
    </message>
    <message>
        <source>You stay at step {0}.</source>
        <translation>你仍留在第 {0} 级。</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>{0} progress</source>
        <translation>{0}进度</translation>
    </message>
    <message>
        <source>Looking through your games for mistakes…</source>
        <translation>正在从你的对局中查找失误…</translation>
    </message>
    <message>
        <source>Learn: {0}</source>
        <translation>学习：{0}</translation>
    </message>
    <message>
        <source>No mistake is due. Only those of your own games come back.</source>
        <translation>没有待复习的错题。只有你自己对局中的失误才会收录。</translation>
    </message>
    <message>
        <source>Your games cannot be searched: {0}</source>
        <translation>无法检索你的对局：{0}</translation>
    </message>
</context>
<context>
    <name>LearningOffer</name>
    <message>
        <source>Practise Mistakes</source>
        <translation>练习错题</translation>
    </message>
    <message>
        <source>Drill: {0}</source>
        <translation>专练：{0}</translation>
    </message>
    <message>
        <source>Lesson: {0}</source>
        <translation>课程：{0}</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>New here? Begin with the first.</source>
        <translation>刚入门？从第一课开始吧。</translation>
    </message>
    <message>
        <source>Done: {0} of {1}.</source>
        <translation>已完成 {0}/{1}。</translation>
    </message>
</context>
<context>
    <name>LessonRun</name>
    <message>
        <source>&amp;Drill This</source>
        <translation>专练(&amp;D)</translation>
    </message>
    <message>
        <source>Task {0} of {1}</source>
        <translation>第 {0}/{1} 题</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
</context>
<context>
    <name>LicenceTab</name>
    <message>
        <source>Part</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>LineGuide</name>
    <message>
        <source>P&amp;layed</source>
        <extracomment>The move that was played, beside the Better one.</extracomment>
        <translation>实战(&amp;L)</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Show what the move played leads to (P)</source>
        <translation>显示实战着法的后续 (P)</translation>
    </message>
    <message>
        <source>Show what the better move leads to (B)</source>
        <translation>显示推荐着法的后续 (B)</translation>
    </message>
    <message>
        <source>Try a &amp;Defence</source>
        <translation>试着防守(&amp;D)</translation>
    </message>
    <message>
        <source>Finding the answer…</source>
        <translation>正在寻找应手…</translation>
    </message>
    <message>
        <source>The numbers show what the engine expects. That is no proof.</source>
        <translation>序号是引擎预想的后续，未经证明。</translation>
    </message>
    <message>
        <source>Whole line</source>
        <translation>完整变化</translation>
    </message>
    <message>
        <source>Your move: place a stone for {0}.</source>
        <translation>轮到你了：请替{0}落子。</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>第 {0}/{1} 步</translation>
    </message>
    <message>
        <source>{0} is taken in this line.</source>
        <translation>在这路变化中，{0} 已有棋子。</translation>
    </message>
    <message>
        <source>{0} is forbidden to Black in this line.</source>
        <translation>在这路变化中，{0} 是黑方的禁手点。</translation>
    </message>
    <message>
        <source>The answer to that defence takes too long to find.</source>
        <translation>未能及时算出这种防法的应手。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;New Game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>New Stu&amp;dy</source>
        <translation>新建研究(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>另存为(&amp;V)…</translation>
    </message>
    <message>
        <source>Import &amp;File…</source>
        <translation>导入文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>导入文件夹(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
    <message>
        <source>Pas&amp;te a Game</source>
        <translation>粘贴对局(&amp;T)</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>退出(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About boardgames</source>
        <translation>关于 boardgames(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>The menu of what can be done on the page.</extracomment>
        <translation>操作(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Files that you open will appear here</source>
        <translation>打开过的文件将显示在这里</translation>
    </message>
    <message>
        <source>Your settings hold until you exit, but could not be saved to {0}</source>
        <translation>设置在退出前有效，但无法保存到 {0}</translation>
    </message>
</context>
<context>
    <name>MinesweeperControls</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>概率(&amp;O)</translation>
    </message>
    <message>
        <source>Show each cell&apos;s chance of a mine (O)</source>
        <translation>显示每格是雷的概率 (O)</translation>
    </message>
    <message>
        <source>Re&amp;try</source>
        <translation>重玩(&amp;T)</translation>
    </message>
    <message>
        <source>Start a game on another board</source>
        <translation>换一种雷区开始新游戏</translation>
    </message>
    <message>
        <source>Position E&amp;ditor</source>
        <translation>局面编辑器(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>计数器(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>雷区(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;No Guessing</source>
        <translation>无猜(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自定义(&amp;C)…</translation>
    </message>
    <message>
        <source>The same mines again. You began at the outlined cell.</source>
        <translation>雷的布局不变。上次你从框出的格子开始。</translation>
    </message>
</context>
<context>
    <name>MinesweeperForm</name>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Random, may need a guess</source>
        <translation>随机，可能要猜雷</translation>
    </message>
    <message>
        <source>The first click &amp;opens an area</source>
        <translation>第一下必定开空(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>雷区(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation>雷数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>布局(&amp;L)</translation>
    </message>
</context>
<context>
    <name>MinesweeperHinter</name>
    <message>
        <source>Open any cell: your first click is always safe.</source>
        <translation>随便点一格：第一下必定安全。</translation>
    </message>
    <message>
        <source>Go to the Cell (H)</source>
        <translation>转到该格 (H)</translation>
    </message>
    <message>
        <source>Open the Cell (H)</source>
        <translation>点开该格 (H)</translation>
    </message>
    <message>
        <source>A hint takes no risk for you. Open the cell yourself.</source>
        <translation>提示不会替你冒险，请自己点开这一格。</translation>
    </message>
</context>
<context>
    <name>MinesweeperPanel</name>
    <message>
        <source>Mines left</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>Labels the share of the safe cells that are open.</extracomment>
        <translation>已扫开</translation>
    </message>
    <message>
        <source>You cleared the board in {seconds:.2f} seconds.</source>
        <translation>你用 {seconds:.2f} 秒扫完了雷区。</translation>
    </message>
    <message>
        <source>You cleared {0} of {1} cells in {seconds:.2f} seconds.</source>
        <translation>你用 {seconds:.2f} 秒扫开了 {0}/{1} 格。</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0}/{1}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Every safe cell is open.</source>
        <translation>所有安全格都已打开。</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
    <message>
        <source>The red tile is the mine you hit.</source>
        <translation>红色格是你踩中的雷。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>计时已停止。</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>扫雷中</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>This board needs no guess.</source>
        <translation>本图无需猜雷。</translation>
    </message>
    <message>
        <source>Flagging is off.</source>
        <translation>标雷已关闭。</translation>
    </message>
    <message>
        <source>Right-click flags a mine.</source>
        <translation>右键可标雷。</translation>
    </message>
    <message>
        <source>Your first click is always safe.</source>
        <translation>第一下必定安全。</translation>
    </message>
</context>
<context>
    <name>MinesweeperProjector</name>
    <message>
        <source>P&amp;ath</source>
        <translation>轨迹(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>计数器(&amp;C)</translation>
    </message>
</context>
<context>
    <name>MinesweeperScene</name>
    <message>
        <source>hidden</source>
        <translation>未开</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>雷</translation>
    </message>
    <message>
        <source>the mine that was hit</source>
        <translation>踩中的雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>标错的旗</translation>
    </message>
    <message>
        <source>Column {0}, row {1}: {2}, {3}% risk</source>
        <translation>第 {0} 列第 {1} 行：{2}，踩雷概率 {3}%</translation>
    </message>
    <message>
        <source>Column {0}, row {1}: {2}</source>
        <translation>第 {0} 列第 {1} 行：{2}</translation>
    </message>
    <message>
        <source>Cells opened: {0}</source>
        <translation>打开了 {0} 格</translation>
    </message>
</context>
<context>
    <name>MinesweeperStatistics</name>
    <message>
        <source>Board</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>All wins</source>
        <translation>所有胜局</translation>
    </message>
    <message>
        <source>Wins with flags</source>
        <translation>标雷胜局</translation>
    </message>
    <message>
        <source>No-flag wins</source>
        <translation>盲扫胜局</translation>
    </message>
    <message>
        <source>Records of</source>
        <translation>纪录类别</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最快用时</translation>
    </message>
    <message>
        <source>Mean 3BV</source>
        <translation>平均 3BV</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>最高 3BV/s</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>最高效率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Chart of</source>
        <translation>图表指标</translation>
    </message>
    <message>
        <source>Your wins will appear here.</source>
        <translation>你的胜局将显示在这里。</translation>
    </message>
    <message>
        <source>Latest wins</source>
        <translation>最近胜局</translation>
    </message>
    <message>
        <source>Times by 3BV</source>
        <translation>各 3BV 的用时</translation>
    </message>
    <message>
        <source>A bar runs from the best time to the worst, with a dot at the mean.</source>
        <translation>每根线段从最快用时画到最慢用时，圆点为平均值。</translation>
    </message>
    <message>
        <source>Your Minesweeper results will appear here.</source>
        <translation>你的扫雷战绩将显示在这里。</translation>
    </message>
    <message>
        <source>Assisted games, left out: {0}</source>
        <translation>有辅助的 {0} 局未计入</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最快用时</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Your best wins will appear here.</source>
        <translation>你的最佳战绩将显示在这里。</translation>
    </message>
</context>
<context>
    <name>MistakeRun</name>
    <message>
        <source>Solved at the first try: {0} of {1}.</source>
        <translation>一次做对：{0}/{1}。</translation>
    </message>
    <message>
        <source>Each position comes back when you are about to forget it.</source>
        <translation>每个局面都会在你快忘记时再次出现。</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>全部完成</translation>
    </message>
    <message>
        <source>{0} of {1}, from a puzzle.</source>
        <translation>第 {0}/{1} 题，来自习题。</translation>
    </message>
    <message>
        <source>{0} of {1}, from one of your games.</source>
        <translation>第 {0}/{1} 题，来自你的对局。</translation>
    </message>
    <message>
        <source>Theme: {0}.</source>
        <translation>专题：{0}。</translation>
    </message>
    <message>
        <source>This position will come back soon.</source>
        <translation>这个局面很快会再次出现。</translation>
    </message>
</context>
<context>
    <name>MouseFields</name>
    <message>
        <source>Fixed cell &amp;size</source>
        <translation>固定格子大小(&amp;S)</translation>
    </message>
    <message>
        <source>The window fits itself to the board, not the reverse</source>
        <translation>让窗口适应雷区，而不是雷区适应窗口</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source>Left click or both buttons</source>
        <translation>左键或左右键同按</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Both buttons</source>
        <translation>左右键同按</translation>
    </message>
    <message>
        <source>&amp;Chord with</source>
        <translation>双击方式(&amp;C)</translation>
    </message>
    <message>
        <source>A right-click sets a &amp;flag</source>
        <translation>右键标雷(&amp;F)</translation>
    </message>
    <message>
        <source>A second right-click sets a &amp;question mark</source>
        <translation>再按一次右键标问号(&amp;Q)</translation>
    </message>
    <message>
        <source>Keys act on the cell under the &amp;pointer</source>
        <translation>按键作用于鼠标所指的格子(&amp;P)</translation>
    </message>
    <message>
        <source>Show the cou&amp;nters</source>
        <translation>显示计数器(&amp;N)</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>另有 {0} 个</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>摆子</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>停一手</translation>
    </message>
</context>
<context>
    <name>MoveWording</name>
    <message>
        <source>The moves of a set opening get no grade.</source>
        <translation>规定开局中的着法不作评价。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>In the game, {0} let that chance go.</source>
        <translation>实战中，{0}错过了这个机会。</translation>
    </message>
    <message>
        <source>There is a forced win to find.</source>
        <translation>这里有必胜，找找看。</translation>
    </message>
    <message>
        <source>That holds</source>
        <translation>防住了</translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>防不住</translation>
    </message>
    <message>
        <source>Far behind</source>
        <translation>大劣</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>缓手</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>{0} cannot be kept from making five.</source>
        <translation>已无法阻止{0}连五。</translation>
    </message>
    <message numerus="yes">
        <source>{0} can force a win within %n more moves.</source>
        <translation>
            <numerusform>{0}有必胜，再下 %n 步之内可胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} could now force a win within %n moves.</source>
        <translation>
            <numerusform>此时{0}有必胜，%n 步内可胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} could now make five.</source>
        <translation>此时{0}可以连五。</translation>
    </message>
    <message numerus="yes">
        <source>{0} can still force a win, within %n moves.</source>
        <translation>
            <numerusform>{0}仍有必胜，%n 步内可胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} can still force a win.</source>
        <translation>{0}仍有必胜。</translation>
    </message>
    <message>
        <source>That is a forbidden point, so White wins.</source>
        <translation>这是禁手点，白方获胜。</translation>
    </message>
    <message>
        <source>No move is left, so the game is drawn.</source>
        <translation>已无处落子，和棋。</translation>
    </message>
    <message>
        <source>No forced win is found after it, and the engine gives {0} {2:.0%}.</source>
        <translation>此后未发现必胜，引擎估计{0}胜率为 {2:.0%}。</translation>
    </message>
    <message>
        <source>The engine puts {0}&apos;s chances at {2:.0%}.</source>
        <translation>引擎估计{0}胜率为 {2:.0%}。</translation>
    </message>
    <message>
        <source>By the engine&apos;s estimate, {0}&apos;s chances fall from {1:.0%} to {2:.0%}.</source>
        <translation>据引擎估计，{0}胜率从 {1:.0%} 降至 {2:.0%}。</translation>
    </message>
    <message numerus="yes">
        <source>{0} had a forced win within %n moves, starting at {1}.</source>
        <translation>
            <numerusform>{0}本有必胜：从 {1} 起，%n 步内可胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} could have made five at {1}.</source>
        <translation>{0}本可在 {1} 连五。</translation>
    </message>
    <message>
        <source>No defence was found.</source>
        <translation>未找到防点。</translation>
    </message>
    <message>
        <source>Every other move loses by force too.</source>
        <translation>其他着法同样必败。</translation>
    </message>
    <message>
        <source>{0} would have held out longer.</source>
        <translation>下 {0} 能撑得更久。</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>未找到更好的着法。</translation>
    </message>
    <message>
        <source>Better was {0}.</source>
        <translation>下 {0} 更好。</translation>
    </message>
    <message>
        <source>After it no forced win is found, and the engine gives {0} {1:.0%}.</source>
        <translation>那样下，未发现对方有必胜，引擎估计{0}胜率为 {1:.0%}。</translation>
    </message>
    <message>
        <source>After it no forced win is found, though {0} is still far behind.</source>
        <translation>那样下，未发现对方有必胜，但{0}仍是大劣。</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Players</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>History keeps the names, and the score between two of them.</source>
        <translation>“历史”会记下名字，以及两人之间的比分。</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Ne&amp;xt Variation</source>
        <translation>下一个变化(&amp;X)</translation>
    </message>
    <message>
        <source>Prev&amp;ious Variation</source>
        <translation>上一个变化(&amp;I)</translation>
    </message>
    <message>
        <source>After move {0} of {1}</source>
        <translation>第 {0}/{1} 手后</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>第 {0}/{1} 手</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>轮到黑方</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>轮到白方</translation>
    </message>
    <message>
        <source>The board stops before an illegal move: {0}.</source>
        <translation>棋盘停在一手不合规则的棋之前：{0}。</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Counting the layouts…</source>
        <translation>正在计算布局…</translation>
    </message>
    <message>
        <source>The odds will show after your first click.</source>
        <translation>点开第一格后显示概率。</translation>
    </message>
</context>
<context>
    <name>OpeningChoices</name>
    <message>
        <source>Take &amp;Black</source>
        <translation>执黑(&amp;B)</translation>
    </message>
    <message>
        <source>Take &amp;White</source>
        <translation>执白(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Add Two Stones</source>
        <translation>再摆两子(&amp;A)</translation>
    </message>
    <message>
        <source>Offer Ten &amp;Fifth Moves</source>
        <translation>五手十打(&amp;F)</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>回放(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>负方</translation>
    </message>
    <message>
        <source>Hurry! {0}</source>
        <translation>快！{0}</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>行棋中</translation>
    </message>
    <message>
        <source>Moves: {0}</source>
        <translation>步数：{0}</translation>
    </message>
    <message>
        <source>Longest row: {0}</source>
        <translation>最长连子：{0}</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>PositionForm</name>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>Hei&amp;ght</source>
        <translation>高度(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation>雷数(&amp;M)</translation>
    </message>
    <message>
        <source>Take the &amp;flags for mines</source>
        <translation>把旗当作雷(&amp;F)</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>未开</translation>
    </message>
</context>
<context>
    <name>PositionPage</name>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Pick a cell, and type 0 to 8, F for a flag, or H to hide it.</source>
        <translation>选一格，输入 0 至 8；按 F 插旗，按 H 设为未开。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Counting the layouts…</source>
        <translation>正在计算布局…</translation>
    </message>
    <message>
        <source>This position is impossible: {0}.</source>
        <translation>此局面不成立：{0}。</translation>
    </message>
    <message>
        <source>This position is impossible: the lit number cannot have its mines.</source>
        <translation>此局面不成立：高亮数字的雷数无法满足。</translation>
    </message>
</context>
<context>
    <name>PostMortemWording</name>
    <message>
        <source>You went wrong here once. Open a cell that is certainly safe, or if there is none, the best guess. Any flags are your own, and may be wrong.</source>
        <translation>你曾在这里失误。请点开一个必定安全的格子；没有的话，做出最佳猜测。如有旗，都是你自己标的，可能有错。</translation>
    </message>
    <message>
        <source>{0:.1f} s</source>
        <translation>{0:.1f} 秒</translation>
    </message>
    <message>
        <source>A hesitation</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>You waited {0:.2f} s here, against your usual {1:.2f} s.</source>
        <translation>你在这里停了 {0:.2f} 秒，平时只需 {1:.2f} 秒。</translation>
    </message>
    <message>
        <source>Then you played the outlined cell.</source>
        <translation>随后你点了框出的格子。</translation>
    </message>
    <message>
        <source>The simplest way on was the green cell.</source>
        <translation>最容易判断的是绿色格。</translation>
    </message>
    <message>
        <source>No cell was certainly safe, so no thought could find one.</source>
        <translation>当时没有必定安全的格子，再想也找不到。</translation>
    </message>
    <message>
        <source>No safe cell was found, in a position too hard to count in full.</source>
        <translation>局面太复杂，无法算尽，未找到安全格。</translation>
    </message>
    <message>
        <source>{0} risk</source>
        <translation>风险 {0}</translation>
    </message>
    <message>
        <source>You never guessed: every cell that you opened was certainly safe.</source>
        <translation>你全程没有猜雷：点开的每一格都必定安全。</translation>
    </message>
    <message>
        <source>You never guessed. Until the last move, all was certainly safe.</source>
        <translation>你全程没有猜雷。最后一步之前，每一格都必定安全。</translation>
    </message>
    <message>
        <source>Guesses: {0}, of which best: {1}. Chance of surviving them all: {2}.</source>
        <translation>猜雷 {0} 次，其中最佳猜测 {1} 次。全部猜对的概率为 {2}。</translation>
    </message>
    <message>
        <source>This position is too hard to count in full: risks are estimates.</source>
        <translation>局面太复杂，无法算尽，踩雷概率为估计值。</translation>
    </message>
    <message>
        <source>The blue cell was better, at a risk of {0}.</source>
        <translation>蓝色格更好，踩雷概率 {0}。</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>The outlined cell is certainly safe.</source>
        <translation>框出的格子必定安全。</translation>
    </message>
    <message>
        <source>No later clue could ever tell the blue cells from the outlined one, so this guess had to be made, and making it early is sound play. Risk: {0}.</source>
        <translation>之后的任何线索都无法区分蓝色格和框出的格子，迟早要猜，早猜是对的。踩雷概率 {0}。</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>死猜二选一</translation>
    </message>
    <message>
        <source>Unavoidable guess</source>
        <translation>死猜</translation>
    </message>
    <message>
        <source>No cell was certainly safe, and no guess was clearly better. Risk: {0}.</source>
        <translation>没有必定安全的格子，也没有明显更好的猜法。踩雷概率 {0}。</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>最佳猜测</translation>
    </message>
    <message>
        <source>A guess was needed, but not the outlined one, at a risk of {0}.</source>
        <translation>确实要猜，但不该猜框出的格子，它的踩雷概率为 {0}。</translation>
    </message>
    <message>
        <source>Worse guess</source>
        <translation>猜法欠佳</translation>
    </message>
    <message>
        <source>The outlined move risked {0}, while the green cell was certainly safe.</source>
        <translation>框出的这一步有 {0} 的踩雷概率，而绿色格必定安全。</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜雷</translation>
    </message>
    <message>
        <source>The chord trusted a wrong flag, and was sure to open a mine.</source>
        <translation>有旗标错了，这次双击必然踩雷。</translation>
    </message>
    <message>
        <source>Known mine</source>
        <translation>已知的雷</translation>
    </message>
    <message>
        <source>The outlined cell was certainly a mine.</source>
        <translation>框出的格子必定是雷。</translation>
    </message>
    <message>
        <source>You survived.</source>
        <translation>你躲过了。</translation>
    </message>
    <message>
        <source>It hit a mine: that was bad luck, and no mistake.</source>
        <translation>踩雷了：这是运气不好，不算失误。</translation>
    </message>
    <message>
        <source>It hit a mine.</source>
        <translation>踩雷了。</translation>
    </message>
</context>
<context>
    <name>ProblemRun</name>
    <message>
        <source>Proving it first…</source>
        <translation>正在验证题目…</translation>
    </message>
    <message>
        <source>Solved at the first try: {0} of {1}.</source>
        <translation>一次做对：{0}/{1}。</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>全部完成</translation>
    </message>
    <message>
        <source>{0}: {1} of {2}</source>
        <translation>{0}：第 {1}/{2} 题</translation>
    </message>
    <message>
        <source>Problem {0}</source>
        <translation>第 {0} 题</translation>
    </message>
    <message>
        <source>The prover finds no forced win here, and no defence against one. Check the rule, and who is to move.</source>
        <translation>证明器在这里既没找到必胜，也没找到解杀的防点。请检查规则，以及轮到哪方。</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>无题可解</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This install had no C compiler, which makes it slow.</source>
        <translation>安装时没有 C 编译器，所以运行较慢。</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>What to work on</source>
        <translation>提高方向</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Strength by theme</source>
        <translation>各专题水平</translation>
    </message>
    <message>
        <source>Puzzle ratings are estimates, so yours is one too.</source>
        <translation>习题的难度分是估算的，你的等级分也是。</translation>
    </message>
    <message>
        <source>Your rating in each theme, and how many puzzles you solved.</source>
        <translation>你在各专题的等级分，以及做对的题数。</translation>
    </message>
    <message>
        <source>Too few games to tell what costs you most: {0} of the {1} needed.</source>
        <translation>对局太少，还看不出主要短板：现有 {0} 局，需要 {1} 局。</translation>
    </message>
    <message>
        <source>So far, your puzzles show this.</source>
        <translation>目前从习题来看，情况如下。</translation>
    </message>
    <message>
        <source>What costs you most, from your puzzles and your latest games ({0}).</source>
        <translation>根据习题和最近 {0} 局，你的主要短板如下。</translation>
    </message>
    <message>
        <source>Nothing stands out in your puzzles and your latest games ({0}).</source>
        <translation>从习题和最近 {0} 局来看，没有明显短板。</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>专练</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Games lost: {0}.</source>
        <translation>输掉 {0} 局。</translation>
    </message>
    <message>
        <source>Mistakes: {0}.</source>
        <translation>失误 {0} 次。</translation>
    </message>
    <message>
        <source>Seconds lost: {0}.</source>
        <translation>多花 {0} 秒。</translation>
    </message>
    <message>
        <source>Puzzles missed: {0} of {1}.</source>
        <translation>做错习题：{0}/{1}。</translation>
    </message>
</context>
<context>
    <name>ProofWording</name>
    <message>
        <source>One of your flags is wrong. What is lit shows which.</source>
        <translation>有一面旗标错了，从高亮处可以看出是哪一面。</translation>
    </message>
    <message>
        <source>A cell is certainly safe. The lit numbers are enough to show which.</source>
        <translation>有一格必定安全，看高亮的数字就能推出来。</translation>
    </message>
    <message>
        <source>A cell is certainly safe. Count the mines left, and look at the lit numbers.</source>
        <translation>有一格必定安全。数数剩余的雷，再看高亮的数字。</translation>
    </message>
    <message>
        <source>A cell is certainly safe. Count the mines that are left.</source>
        <translation>有一格必定安全。数数剩余的雷。</translation>
    </message>
    <message>
        <source>However the other mines lay, one of the lit numbers would be wrong.</source>
        <translation>无论其他雷怎样分布，总有一个高亮的数字对不上。</translation>
    </message>
    <message>
        <source>What would follow is dotted: a ring is a mine, a square safe.</source>
        <translation>虚线是由此推出的结果：圆圈是雷，方框安全。</translation>
    </message>
    <message>
        <source>The pattern is 1-1.</source>
        <translation>这是 1-1 定式。</translation>
    </message>
    <message>
        <source>The pattern is 1-2.</source>
        <translation>这是 1-2 定式。</translation>
    </message>
    <message>
        <source>The pattern is 1-2-1.</source>
        <translation>这是 1-2-1 定式。</translation>
    </message>
    <message>
        <source>The pattern is 1-2-2-1.</source>
        <translation>这是 1-2-2-1 定式。</translation>
    </message>
    <message>
        <source>The pattern is a hole.</source>
        <translation>这是挖坑定式。</translation>
    </message>
    <message>
        <source>This takes mine counting.</source>
        <translation>这里要数雷。</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-1.</source>
        <translation>减去已知的雷，就是 1-1 定式。</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-2.</source>
        <translation>减去已知的雷，就是 1-2 定式。</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-2-1.</source>
        <translation>减去已知的雷，就是 1-2-1 定式。</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-2-2-1.</source>
        <translation>减去已知的雷，就是 1-2-2-1 定式。</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to a hole.</source>
        <translation>减去已知的雷，就是挖坑定式。</translation>
    </message>
    <message>
        <source>Suppose the red cell were safe.</source>
        <translation>假设红色格安全。</translation>
    </message>
    <message>
        <source>Suppose the green cell hid a mine.</source>
        <translation>假设绿色格是雷。</translation>
    </message>
    <message>
        <source>But then the {0} touches too many mines.</source>
        <translation>但这样数字 {0} 周围的雷就太多了。</translation>
    </message>
    <message>
        <source>But then the {0} has too few cells left for its mines.</source>
        <translation>但这样数字 {0} 周围剩下的格子就不够放雷了。</translation>
    </message>
    <message>
        <source>So the flag on the green cell is wrong.</source>
        <translation>所以绿色格上的旗标错了。</translation>
    </message>
    <message>
        <source>So the red cell is a mine.</source>
        <translation>所以红色格是雷。</translation>
    </message>
    <message>
        <source>So the green cell is safe.</source>
        <translation>所以绿色格安全。</translation>
    </message>
    <message>
        <source>Mines on the board: {0}. Certain, and marked: {1}. That leaves {2}.</source>
        <translation>全图共 {0} 颗雷，已确定并标出 {1} 颗，还剩 {2} 颗。</translation>
    </message>
    <message>
        <source>Mines on the board: {0}.</source>
        <translation>全图共 {0} 颗雷。</translation>
    </message>
    <message>
        <source>That would be one too many.</source>
        <translation>那就多出一颗雷了。</translation>
    </message>
    <message>
        <source>Too few would remain for the lit numbers.</source>
        <translation>那剩下的雷就不够满足高亮的数字了。</translation>
    </message>
    <message>
        <source>There would be no room for all of them.</source>
        <translation>那就放不下这么多雷了。</translation>
    </message>
    <message>
        <source>No layout with just that many would fit the lit numbers.</source>
        <translation>那么按这个雷数，没有布局能符合高亮的数字。</translation>
    </message>
    <message>
        <source>The {0} touches no mine, so its neighbours are safe.</source>
        <extracomment>Here and below, {0} and {1} are numbers on the board with their letters, like 2 (A).</extracomment>
        <translation>数字 {0} 周围没有雷，所以相邻的格子都安全。</translation>
    </message>
    <message numerus="yes">
        <source>The {0} already touches its %n mines, so its other neighbours are safe.</source>
        <translation>
            <numerusform>数字 {0} 周围的 %n 颗雷已找齐，所以其余相邻的格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} has only %n cells left for its last mines.</source>
        <translation>
            <numerusform>数字 {0} 周围只剩 %n 格，正好放下还差的雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} has only %n cells for its mines.</source>
        <translation>
            <numerusform>数字 {0} 周围只有 %n 格，正好放下它的雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} can share at most %n mines with the {1}.</source>
        <translation>
            <numerusform>数字 {0} 与数字 {1} 最多共有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the %n other cells of the {0} are mines.</source>
        <translation>
            <numerusform>所以数字 {0} 周围另外的 %n 格是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} must have its last %n mines in cells that the {1} touches too.</source>
        <translation>
            <numerusform>数字 {0} 还差的 %n 颗雷，必在与数字 {1} 共有的格子里。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} must have its %n mines in cells that the {1} touches too.</source>
        <translation>
            <numerusform>数字 {0} 的 %n 颗雷，必在与数字 {1} 共有的格子里。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shared cells satisfy the {1}, so its other neighbours are safe.</source>
        <translation>共有格里的雷已满足数字 {1}，所以它周围其余的格子都安全。</translation>
    </message>
</context>
<context>
    <name>Proving</name>
    <message>
        <source>Looking for a proof…</source>
        <translation>正在算杀…</translation>
    </message>
    <message>
        <source>Find VCF</source>
        <translation>找 VCF</translation>
    </message>
    <message>
        <source>Find VCT</source>
        <translation>找 VCT</translation>
    </message>
    <message>
        <source>Show Defe&amp;nces</source>
        <translation>显示防点(&amp;N)</translation>
    </message>
    <message>
        <source>Find a win in which every move makes a four (F)</source>
        <translation>寻找每手都冲四的胜法 (F)</translation>
    </message>
    <message>
        <source>Find a win in which every move makes a threat (V)</source>
        <translation>寻找每手都是先手的胜法 (V)</translation>
    </message>
    <message>
        <source>VCF</source>
        <translation>VCF</translation>
    </message>
    <message>
        <source>VCT</source>
        <translation>VCT</translation>
    </message>
    <message>
        <source>Defences</source>
        <translation>防点</translation>
    </message>
    <message>
        <source>{0} has no {1} here.</source>
        <translation>{0}在这里没有 {1}。</translation>
    </message>
    <message numerus="yes">
        <source>No {1} was found for {0} in %n seconds. There may still be one.</source>
        <translation>
            <numerusform>%n 秒内未找到{0}的 {1}，但不排除存在。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1}: {0} wins within %n moves.</source>
        <translation>
            <numerusform>{1}：{0}可在 %n 步内获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} makes five.</source>
        <extracomment>{0} is Black or White.</extracomment>
        <translation>{0}可以连五。</translation>
    </message>
    <message>
        <source>The proof is now among the moves.</source>
        <translation>证明已加入棋谱。</translation>
    </message>
    <message>
        <source>The proof is large, so its later forks have only the most stubborn defence. Try another there, and ask again.</source>
        <translation>证明较大，靠后的分支只保留了最强防。可在那里换一种防法，再算一次。</translation>
    </message>
    <message>
        <source>No threat of {0}&apos;s was found, so there is nothing to defend against.</source>
        <translation>未发现{0}有杀，无需防守。</translation>
    </message>
    <message numerus="yes">
        <source>{0} threatens to win within %n moves.</source>
        <translation>
            <numerusform>{0}有杀，%n 步内可胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} threatens to make five.</source>
        <translation>{0}下一手就能连五。</translation>
    </message>
    <message>
        <source>No win is found for {0}.</source>
        <translation>未发现{0}有胜法。</translation>
    </message>
    <message>
        <source>It only puts the threat off.</source>
        <translation>只能拖延，解不了杀。</translation>
    </message>
    <message>
        <source>Every move loses by force.</source>
        <translation>怎么下都是必败。</translation>
    </message>
    <message>
        <source>Moves that are not proven to lose: {0}.</source>
        <translation>未被证明必败的着法：{0}。</translation>
    </message>
    <message>
        <source>The move list shows the threat, after a pass.</source>
        <translation>这路杀棋已加入棋谱，接在停一手之后。</translation>
    </message>
</context>
<context>
    <name>PuzzleRun</name>
    <message>
        <source>Your rating: {0} ({1}).</source>
        <translation>你的等级分：{0}（{1}）。</translation>
    </message>
    <message>
        <source>This puzzle will come back.</source>
        <translation>这道题还会再次出现。</translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Open a cell that is certainly safe.</source>
        <translation>点开一个必定安全的格子。</translation>
    </message>
    <message>
        <source>No cell is certainly safe. Open the best guess.</source>
        <translation>没有必定安全的格子，请做出最佳猜测。</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>A number counts the mines around it.</source>
        <translation>数字表示周围的雷数。</translation>
    </message>
    <message>
        <source>This 1 touches one hidden cell: a mine.</source>
        <translation>这个 1 旁只有一个未开格，必定是雷。</translation>
    </message>
    <message>
        <source>This 1 has its mine, so the rest are safe.</source>
        <translation>这个 1 的雷已找到，其余都安全。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Make the numbered clicks in order.</source>
        <translation>按序号依次点击。</translation>
    </message>
    <message>
        <source>The blue cell is the best guess, at a risk of {0}.</source>
        <translation>蓝色格是最佳猜测，踩雷概率 {0}。</translation>
    </message>
    <message>
        <source>There is another mine to flag.</source>
        <translation>还有雷没标出来。</translation>
    </message>
    <message>
        <source>Certainly a mine</source>
        <translation>必定是雷</translation>
    </message>
    <message>
        <source>Certainly safe</source>
        <translation>必定安全</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>这格是安全的</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>这格是雷</translation>
    </message>
    <message>
        <source>This task asks for a flag. Right-click a cell, or press F.</source>
        <translation>这道题要求标雷。请右键点击格子，或按 F。</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>请标雷</translation>
    </message>
    <message>
        <source>A chord works only on a number that touches as many flags as it counts.</source>
        <translation>只有周围的旗数与数字相等，双击才有效。</translation>
    </message>
    <message>
        <source>Nothing opens</source>
        <translation>没有开格</translation>
    </message>
    <message>
        <source>It could be safe</source>
        <translation>它可能安全</translation>
    </message>
    <message>
        <source>Mines on the dotted rings would fit every number without this cell.</source>
        <translation>如果雷在虚线圈处，这格不是雷也符合所有数字。</translation>
    </message>
    <message>
        <source>It could be a mine</source>
        <translation>它可能是雷</translation>
    </message>
    <message>
        <source>Mines on the dotted rings would fit every number, and one lies here.</source>
        <translation>如果雷在虚线圈处，同样符合所有数字，而这格就是其中之一。</translation>
    </message>
    <message>
        <source>The chance of a mine is {0}. Try another cell.</source>
        <translation>这格是雷的概率为 {0}，换一格试试。</translation>
    </message>
    <message>
        <source>No guess is better than this one, at a risk of {0}.</source>
        <translation>没有比这更好的猜法了，踩雷概率 {0}。</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最佳猜测</translation>
    </message>
    <message>
        <source>It hides a mine in {0} of the layouts that fit. There is a better guess.</source>
        <translation>在所有相符的布局中，这格有 {0} 是雷。还有更好的猜法。</translation>
    </message>
    <message>
        <source>Too risky</source>
        <translation>太冒险</translation>
    </message>
    <message>
        <source>That is sound, but there is a quicker way. Clicks from here: {0}, against {1}.</source>
        <extracomment>{0} is the player&apos;s count of clicks, and {1} the fewest.</extracomment>
        <translation>这样没错，但还有更快的点法。从这里起要点 {0} 次，而最少只需 {1} 次。</translation>
    </message>
    <message>
        <source>A click too many</source>
        <translation>多点了一下</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>No way is quicker.</source>
        <translation>没有更快的点法了。</translation>
    </message>
    <message>
        <source>Clicks to go: {0}.</source>
        <translation>还需点击 {0} 次。</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>很好</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>{0} (Y)</source>
        <translation>{0} (Y)</translation>
    </message>
</context>
<context>
    <name>RatingChart</name>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Solve some puzzles to see a line.</source>
        <translation>做几道习题后，这里会显示曲线。</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a Game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Re&amp;try</source>
        <translation>重玩(&amp;T)</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>第 {0}/{1} 步</translation>
    </message>
</context>
<context>
    <name>ResponseWording</name>
    <message>
        <source>The faint stones are not played, so try another move.</source>
        <translation>虚影棋子并未落下，请换一手试试。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Each ringed point is right.</source>
        <translation>圈出的点都是正解。</translation>
    </message>
    <message>
        <source>Given a free move, {0} would win like this.</source>
        <translation>如果让{0}再下一手，就会这样取胜。</translation>
    </message>
    <message>
        <source>A ringed point stops the threat.</source>
        <translation>下在圈出的点即可解杀。</translation>
    </message>
    <message>
        <source>Play the numbered line.</source>
        <translation>按序号落子。</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>That holds</source>
        <translation>防住了</translation>
    </message>
    <message>
        <source>{0} has no forced win now.</source>
        <translation>{0}现在没有必胜了。</translation>
    </message>
    <message>
        <source>Keep defending</source>
        <translation>继续防守</translation>
    </message>
    <message>
        <source>The threat still stands.</source>
        <translation>威胁还没解除。</translation>
    </message>
    <message>
        <source>A stone on a ring would make it an open four.</source>
        <translation>在圈出的点再下一子就成活四。</translation>
    </message>
    <message>
        <source>An open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>White moves next, but one stone cannot stop all of Black&apos;s lines. Black wins by force against any move, for example like this.</source>
        <translation>虽然轮到白方，但一子挡不住黑方所有的线。无论怎么下，黑方都必胜，例如这样。</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>黑方胜</translation>
    </message>
    <message>
        <source>White loses</source>
        <translation>白方负</translation>
    </message>
    <message>
        <source>That loses</source>
        <translation>这手会输</translation>
    </message>
    <message>
        <source>{0} then wins by force.</source>
        <translation>之后{0}必胜。</translation>
    </message>
    <message>
        <source>That only delays</source>
        <translation>只是拖延</translation>
    </message>
    <message>
        <source>After that, every move loses.</source>
        <translation>之后怎么下都会输。</translation>
    </message>
    <message>
        <source>A foul</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>Not a four</source>
        <translation>不是冲四</translation>
    </message>
    <message>
        <source>Only a four leaves your opponent no choice.</source>
        <translation>只有冲四才能让对方别无选择。</translation>
    </message>
    <message>
        <source>No threat</source>
        <translation>不是先手</translation>
    </message>
    <message>
        <source>Your opponent had a free move.</source>
        <translation>对方可以脱先。</translation>
    </message>
    <message>
        <source>No next stone could have made an open four of yours.</source>
        <translation>你再下一子也成不了活四。</translation>
    </message>
    <message>
        <source>Not an open three</source>
        <translation>不是活三</translation>
    </message>
    <message>
        <source>The fours run out</source>
        <translation>四冲完了</translation>
    </message>
    <message>
        <source>No win by fours is left.</source>
        <translation>已无法靠连续冲四取胜。</translation>
    </message>
    <message>
        <source>The attack runs out</source>
        <translation>攻势断了</translation>
    </message>
    <message>
        <source>No forced win is left.</source>
        <translation>已经没有必胜了。</translation>
    </message>
    <message>
        <source>You would still win, but by threats. Find the way by fours alone.</source>
        <translation>这样也能赢，但不是全靠冲四。请找出只用冲四的胜法。</translation>
    </message>
    <message>
        <source>Not by fours</source>
        <translation>不全是冲四</translation>
    </message>
    <message>
        <source>The prover cannot settle that in time, so it does not count against you. There is a move that it can prove.</source>
        <translation>证明器无法及时判定这一手，所以不算你错。另有一手是它能证明的。</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>上一处(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一处(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>回看(&amp;W)</translation>
    </message>
    <message>
        <source>Go to this moment of the replay (W)</source>
        <translation>跳到回放中的这一刻 (W)</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>第 {0}/{1} 步</translation>
    </message>
</context>
<context>
    <name>ReviewRun</name>
    <message>
        <source>Reviewed up to move {0} of {1}.</source>
        <translation>已复盘至第 {0}/{1} 步。</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>&amp;Add This Line</source>
        <translation>加入此变化(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>加入变化</translation>
    </message>
    <message>
        <source>Add the line on show to the moves (A)</source>
        <translation>将显示的变化加入棋谱 (A)</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>正在复盘…</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Players&apos; &amp;Names…</source>
        <translation>棋手名字(&amp;N)…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>再战(&amp;M)</translation>
    </message>
    <message>
        <source>Play again with the colours changed (Ctrl+R)</source>
        <translation>交换黑白再下一局 (Ctrl+R)</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>先手方(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Second player</source>
        <translation>后手方(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>你的名字(&amp;Y)</translation>
    </message>
    <message>
        <source>The new names start with the next new game.</source>
        <translation>新名字从下一局起生效。</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>{0}, estimated at {1}.</source>
        <extracomment>A puzzle&apos;s theme, and its rating.</extracomment>
        <translation>{0}，难度约 {1} 分。</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
</context>
<context>
    <name>SprintRun</name>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>做对</translation>
    </message>
    <message>
        <source>&amp;Sprint Again</source>
        <translation>再次冲刺(&amp;S)</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>走出第一步后开始计时。</translation>
    </message>
    <message>
        <source>Missed. That puzzle will come back.</source>
        <translation>做错了，这道题还会再次出现。</translation>
    </message>
    <message>
        <source>Misses: {0} of {1}. Your best: {2}.</source>
        <translation>做错：{0}/{1}。最好成绩：{2} 题。</translation>
    </message>
    <message>
        <source>Three misses</source>
        <translation>已错三题</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Puzzles solved: {0}.</source>
        <translation>做对 {0} 题。</translation>
    </message>
    <message>
        <source>That is your best sprint.</source>
        <translation>这是你最好的冲刺成绩。</translation>
    </message>
    <message>
        <source>What you missed will come back among your mistakes.</source>
        <translation>做错的题会收入错题本。</translation>
    </message>
</context>
<context>
    <name>StrengthBars</name>
    <message>
        <source>Strength by theme</source>
        <translation>各专题水平</translation>
    </message>
</context>
<context>
    <name>StudiesTab</name>
    <message>
        <source>Studies</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>A study appears here as soon as you add a move or a comment to it.</source>
        <translation>在研究中添加着法或注释后，它就会显示在这里。</translation>
    </message>
    <message>
        <source>Study {0}</source>
        <translation>研究 {0}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The study&apos;s title</source>
        <translation>研究的标题</translation>
    </message>
</context>
<context>
    <name>StudyArea</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
</context>
<context>
    <name>StudyControls</name>
    <message>
        <source>En&amp;gine</source>
        <translation>引擎(&amp;G)</translation>
    </message>
    <message>
        <source>Explo&amp;rer</source>
        <translation>开局库(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Kept in History, under Studies.</source>
        <translation>已保存在“历史”的“研究”中。</translation>
    </message>
    <message>
        <source>Move &amp;Numbers</source>
        <translation>显示手数(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>翻转(&amp;M)</translation>
    </message>
    <message>
        <source>Open Your Study of This</source>
        <translation>打开你对此局的研究</translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>It could not be opened: {0}</source>
        <translation>无法打开：{0}</translation>
    </message>
    <message>
        <source>It could not be opened: it is damaged or gone.</source>
        <translation>无法打开：内容已损坏或丢失。</translation>
    </message>
    <message>
        <source>This study is damaged, and its last changes are lost.</source>
        <translation>此研究已损坏，最近的修改已丢失。</translation>
    </message>
</context>
<context>
    <name>TaskWording</name>
    <message>
        <source>Take Black</source>
        <translation>执黑</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>执白</translation>
    </message>
    <message>
        <source>Five in a row wins.</source>
        <translation>连成五子即获胜。</translation>
    </message>
    <message>
        <source>A four must be blocked at once.</source>
        <translation>对方冲四，必须马上挡。</translation>
    </message>
    <message>
        <source>So must an open three, at either end.</source>
        <translation>活三也一样，挡哪一端都行。</translation>
    </message>
    <message>
        <source>Black to defend</source>
        <translation>黑先防守</translation>
    </message>
    <message>
        <source>White to defend</source>
        <translation>白先防守</translation>
    </message>
    <message>
        <source>Your opponent threatens to win by force. Stop that.</source>
        <translation>对方有杀，请防住。</translation>
    </message>
    <message>
        <source>Black to win</source>
        <translation>黑先胜</translation>
    </message>
    <message>
        <source>White to win</source>
        <translation>白先胜</translation>
    </message>
    <message>
        <source>Make a four with every move, until you have five.</source>
        <translation>每手都要冲四，直到连五。</translation>
    </message>
    <message>
        <source>Make a threat with every move, until you have five.</source>
        <translation>每手都要是先手，直到连五。</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>no move</source>
        <translation>未落子</translation>
    </message>
    <message>
        <source>{0} places no stone.</source>
        <translation>{0}没有落子。</translation>
    </message>
    <message>
        <source>{0} plays {1}.</source>
        <translation>{0}下在 {1}。</translation>
    </message>
    <message>
        <source>{0} blocks the four at {1}.</source>
        <translation>{0}在 {1} 挡四。</translation>
    </message>
    <message>
        <source>{0} blocks the open three at {1}.</source>
        <translation>{0}在 {1} 挡活三。</translation>
    </message>
    <message>
        <source>That makes five.</source>
        <translation>连成五子。</translation>
    </message>
    <message>
        <source>That makes an open four.</source>
        <translation>形成活四。</translation>
    </message>
    <message>
        <source>That makes a double four.</source>
        <translation>形成双四。</translation>
    </message>
    <message>
        <source>That makes a four-three.</source>
        <translation>形成四三。</translation>
    </message>
    <message>
        <source>That makes a four.</source>
        <translation>形成冲四。</translation>
    </message>
    <message>
        <source>That makes a double three.</source>
        <translation>形成双三。</translation>
    </message>
    <message>
        <source>That makes an open three.</source>
        <translation>形成活三。</translation>
    </message>
    <message>
        <source>It is a VCF: every move makes a four.</source>
        <translation>这是 VCF：每手都冲四。</translation>
    </message>
    <message>
        <source>It is a VCT: every move makes a threat.</source>
        <translation>这是 VCT：每手都是先手。</translation>
    </message>
    <message>
        <source>Other defences may last longer.</source>
        <translation>其他防法可能撑得更久。</translation>
    </message>
    <message>
        <source>The line leads to an open four at {0}.</source>
        <translation>这路变化最终在 {0} 形成活四。</translation>
    </message>
    <message>
        <source>The line leads to a double four at {0}.</source>
        <translation>这路变化最终在 {0} 形成双四。</translation>
    </message>
    <message>
        <source>The line leads to a four-three at {0}.</source>
        <translation>这路变化最终在 {0} 形成四三。</translation>
    </message>
    <message>
        <source>The line leads to a double three at {0}.</source>
        <translation>这路变化最终在 {0} 形成双三。</translation>
    </message>
    <message>
        <source>Black would have to block at {0}, which is a forbidden point.</source>
        <translation>黑方必须挡在 {0}，但那里是禁手点。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>&amp;Play</source>
        <extracomment>Starts a replay.</extracomment>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>{0:.2f} s</source>
        <translation>{0:.2f} 秒</translation>
    </message>
</context>
<context>
    <name>Windows</name>
    <message>
        <source>The language will change when you next start the app.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
</context>
<context>
    <name>ZoomView</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
</context>
<context>
    <name>details</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}：{1}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日期</translation>
    </message>
    <message>
        <source>Black&apos;s rank</source>
        <translation>黑方段位</translation>
    </message>
    <message>
        <source>White&apos;s rank</source>
        <translation>白方段位</translation>
    </message>
    <message>
        <source>Black&apos;s team</source>
        <translation>黑方队伍</translation>
    </message>
    <message>
        <source>White&apos;s team</source>
        <translation>白方队伍</translation>
    </message>
    <message>
        <source>Black&apos;s country</source>
        <translation>黑方国家/地区</translation>
    </message>
    <message>
        <source>White&apos;s country</source>
        <translation>白方国家/地区</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>黑方时间</translation>
    </message>
    <message>
        <source>White&apos;s time</source>
        <translation>白方时间</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>读秒</translation>
    </message>
    <message>
        <source>Termination</source>
        <translation>终局方式</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Other fifth moves</source>
        <translation>其他打点</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>评注者</translation>
    </message>
    <message>
        <source>Entered by</source>
        <translation>录入者</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>版权</translation>
    </message>
    <message>
        <source>Levels</source>
        <extracomment>The computer&apos;s strength, as a file gives it.</extracomment>
        <translation>级别</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>皮肤</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国家/地区</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>昵称</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验码</translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Move {0}</source>
        <translation>第 {0} 步</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
</context>
<context>
    <name>facts</name>
    <message>
        <source>MMM yyyy</source>
        <extracomment>A month, as a pattern for QLocale.</extracomment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A day, as a pattern for QLocale.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The loser&apos;s clock ran out.</extracomment>
        <translation>超时</translation>
    </message>
    <message>
        <source>By a foul</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>双方议定</translation>
    </message>
    <message>
        <source>Note: {0}.</source>
        <translation>注意：{0}。</translation>
    </message>
    <message>
        <source>Further notes, which an import lists: {0:,}.</source>
        <translation>另有 {0:,} 条说明，导入时会列出。</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>{0:.2f} s</source>
        <translation>{0:.2f} 秒</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>Assisted, so no record.</source>
        <translation>有辅助，不计纪录。</translation>
    </message>
    <message>
        <source>New record: your first win on this board!</source>
        <translation>新纪录：首次扫完这种雷区！</translation>
    </message>
    <message>
        <source>Your first win here without flags!</source>
        <translation>首次盲扫扫完这种雷区！</translation>
    </message>
    <message>
        <source>Your record is {0}.</source>
        <translation>你的纪录是 {0}。</translation>
    </message>
    <message>
        <source>New record! The old one was {0}.</source>
        <translation>新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>New 3BV/s record! It was {0}.</source>
        <translation>3BV/s 新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>New efficiency record! It was {0}.</source>
        <translation>效率新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>Your best time with flags! It was {0}.</source>
        <translation>标雷用时新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>Your best 3BV/s with flags! It was {0}.</source>
        <translation>标雷 3BV/s 新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>Your best efficiency with flags! It was {0}.</source>
        <translation>标雷效率新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>New no-flag record! The old one was {0}.</source>
        <translation>盲扫新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>New no-flag 3BV/s record! It was {0}.</source>
        <translation>盲扫 3BV/s 新纪录！原纪录 {0}。</translation>
    </message>
    <message>
        <source>New no-flag efficiency record! It was {0}.</source>
        <translation>盲扫效率新纪录！原纪录 {0}。</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Games and replays ({0});;All files (*)</source>
        <translation>对局和录像 ({0});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>对局存档</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>Layout of the mines</source>
        <translation>雷的布局</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Piskvork record</source>
        <translation>Piskvork 棋谱</translation>
    </message>
    <message>
        <source>SGF record</source>
        <translation>SGF 棋谱</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>RenLib 棋谱库</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>着法列表</translation>
    </message>
    <message>
        <source>Picture of the board</source>
        <translation>盘面图片</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>选择对局</translation>
    </message>
</context>
<context>
    <name>gomoku</name>
    <message>
        <source>Black won</source>
        <translation>黑胜</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>白胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>{0}, against {1}</source>
        <extracomment>{0} is the board with its rule, and {1} the computer&apos;s level or an engine&apos;s name.</extracomment>
        <translation>{0}，对手：{1}</translation>
    </message>
</context>
<context>
    <name>guess</name>
    <message>
        <source>From there, the best play wins {0} of the time.</source>
        <translation>此后按最佳点法，胜率为 {0}。</translation>
    </message>
    <message>
        <source>It is a 50/50 that no clue can ever settle, so waiting gains nothing.</source>
        <translation>这是任何线索都解不开的二选一，留到后面也没用。</translation>
    </message>
    <message>
        <source>It best combines safety with the chance of a safe move next.</source>
        <translation>这一格最能兼顾安全和开出后续安全格的机会。</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Game</source>
        <extracomment>The kind of game, and not one that was played.</extracomment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>添加于</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>你输了</translation>
    </message>
</context>
<context>
    <name>learn</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>it holds another game</source>
        <translation>其中是另一种游戏</translation>
    </message>
    <message>
        <source>Your problems</source>
        <translation>自选题</translation>
    </message>
    <message>
        <source>Your rating: about {0}.</source>
        <translation>你的等级分：约 {0}。</translation>
    </message>
    <message>
        <source>Your rating: {0}.</source>
        <translation>你的等级分：{0}。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>冲刺</translation>
    </message>
</context>
<context>
    <name>minesweeper</name>
    <message>
        <source>Won</source>
        <translation>胜利</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>{0}, no guessing</source>
        <translation>{0}，无猜</translation>
    </message>
</context>
<context>
    <name>openings</name>
    <message>
        <source>D1 Kansei</source>
        <translation>D1 寒星</translation>
    </message>
    <message>
        <source>D2 Keigetsu</source>
        <translation>D2 溪月</translation>
    </message>
    <message>
        <source>D3 Sosei</source>
        <translation>D3 疏星</translation>
    </message>
    <message>
        <source>D4 Kagetsu</source>
        <translation>D4 花月</translation>
    </message>
    <message>
        <source>D5 Zangetsu</source>
        <translation>D5 残月</translation>
    </message>
    <message>
        <source>D6 Ugetsu</source>
        <translation>D6 雨月</translation>
    </message>
    <message>
        <source>D7 Kinsei</source>
        <translation>D7 金星</translation>
    </message>
    <message>
        <source>D8 Shogetsu</source>
        <translation>D8 松月</translation>
    </message>
    <message>
        <source>D9 Kyugetsu</source>
        <translation>D9 丘月</translation>
    </message>
    <message>
        <source>D10 Shingetsu</source>
        <translation>D10 新月</translation>
    </message>
    <message>
        <source>D11 Zuisei</source>
        <translation>D11 瑞星</translation>
    </message>
    <message>
        <source>D12 Sangetsu</source>
        <translation>D12 山月</translation>
    </message>
    <message>
        <source>D13 Yusei</source>
        <translation>D13 游星</translation>
    </message>
    <message>
        <source>I1 Chosei</source>
        <translation>I1 长星</translation>
    </message>
    <message>
        <source>I2 Kyogetsu</source>
        <translation>I2 峡月</translation>
    </message>
    <message>
        <source>I3 Kosei</source>
        <translation>I3 恒星</translation>
    </message>
    <message>
        <source>I4 Suigetsu</source>
        <translation>I4 水月</translation>
    </message>
    <message>
        <source>I5 Ryusei</source>
        <translation>I5 流星</translation>
    </message>
    <message>
        <source>I6 Ungetsu</source>
        <translation>I6 云月</translation>
    </message>
    <message>
        <source>I7 Hogetsu</source>
        <translation>I7 浦月</translation>
    </message>
    <message>
        <source>I8 Rangetsu</source>
        <translation>I8 岚月</translation>
    </message>
    <message>
        <source>I9 Gingetsu</source>
        <translation>I9 银月</translation>
    </message>
    <message>
        <source>I10 Myojo</source>
        <translation>I10 明星</translation>
    </message>
    <message>
        <source>I11 Shagetsu</source>
        <translation>I11 斜月</translation>
    </message>
    <message>
        <source>I12 Meigetsu</source>
        <translation>I12 名月</translation>
    </message>
    <message>
        <source>I13 Suisei</source>
        <translation>I13 彗星</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>先手方</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>后手方</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>{0} (step {1})</source>
        <translation>{0}（第 {1} 级）</translation>
    </message>
    <message>
        <source>Step {0}</source>
        <translation>第 {0} 级</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Match my strength</source>
        <translation>匹配我的棋力</translation>
    </message>
    <message>
        <source>Computer: {0}</source>
        <translation>电脑：{0}</translation>
    </message>
    <message>
        <source>You begin (Black)</source>
        <translation>你先手（执黑）</translation>
    </message>
    <message>
        <source>You go second (White)</source>
        <translation>你后手（执白）</translation>
    </message>
    <message>
        <source>{0} {2} : {3} {1}. Draws: {4}.</source>
        <extracomment>{0} and {1} are names, and {2} and {3} their wins.</extracomment>
        <translation>{0} {2} : {3} {1}，和棋 {4} 局。</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>No guessing, one number at a time</source>
        <translation>无猜，单个数字推理</translation>
    </message>
    <message>
        <source>No guessing, two numbers together</source>
        <translation>无猜，两个数字联合推理</translation>
    </message>
    <message>
        <source>No guessing, long chains</source>
        <translation>无猜，连环推理</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>无猜</translation>
    </message>
</context>
<context>
    <name>routes</name>
    <message>
        <source>Re&amp;view</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Efficiency</source>
        <translation>效率(&amp;E)</translation>
    </message>
    <message>
        <source>Anal&amp;yse</source>
        <translation>分析(&amp;Y)</translation>
    </message>
    <message>
        <source>Play &amp;On from Here</source>
        <translation>从这里继续(&amp;O)</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>从这里继续</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>First stone in the centre</source>
        <translation>首手天元</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>塔拉山口-10</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>索索夫-8</translation>
    </message>
    <message>
        <source>Five in a row wins.</source>
        <translation>连成五子即获胜。</translation>
    </message>
    <message>
        <source>Exactly five in a row wins.</source>
        <translation>恰好五连才获胜。</translation>
    </message>
    <message>
        <source>Renju: Black has forbidden points.</source>
        <translation>连珠：黑方有禁手。</translation>
    </message>
    <message>
        <source>{0} is forbidden: in Renju, Black may not make six or more in a row.</source>
        <translation>{0} 是长连禁手：连珠规则下，黑方不得连成六子或以上。</translation>
    </message>
    <message>
        <source>{0} is forbidden: in Renju, Black may not make two fours at once.</source>
        <translation>{0} 是四四禁手：连珠规则下，黑方不得同时形成两个四。</translation>
    </message>
    <message>
        <source>{0} is forbidden: in Renju, Black may not make two open threes at once.</source>
        <translation>{0} 是三三禁手：连珠规则下，黑方不得同时形成两个活三。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>Swap2 opening</source>
        <translation>Swap2 开局</translation>
    </message>
</context>
<context>
    <name>side column</name>
    <message>
        <source>32</source>
        <extracomment>The least width of the column beside the board, in letters. Raise it if a row is clipped.</extracomment>
        <translation>32</translation>
    </message>
</context>
<context>
    <name>tools</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>a clock has from 1 to {0} seconds, and an increment of at most {1}</source>
        <translation>на часах может быть от 1 до {0} с, а добавка — не больше {1} с</translation>
    </message>
    <message>
        <source>a {0} move needs a place</source>
        <translation>для хода {0} нужны координаты</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>партия окончена</translation>
    </message>
    <message>
        <source>there is no move to undo</source>
        <translation>нет хода, который можно отменить</translation>
    </message>
    <message>
        <source>there is no move to redo</source>
        <translation>нет хода, который можно вернуть</translation>
    </message>
    <message>
        <source>{0!r} is not a size; write it like 16x16 or 16</source>
        <translation>{0!r} — не размер; пишите так: 16x16 или 16</translation>
    </message>
    <message>
        <source>{0},{1} is outside the {2} board</source>
        <translation>{0},{1} — за пределами поля {2}</translation>
    </message>
    <message>
        <source>a {0} board is not possible: each side must be from {1} to {2}</source>
        <translation>размер {0} невозможен: каждая сторона должна быть от {1} до {2}</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Нет такого файла или папки</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Нет доступа</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Это папка</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>На диске нет места</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of {0} MB</source>
        <translation>после распаковки превышен предел в {0} МБ</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} members</source>
        <translation>файлов в архиве больше допустимого ({0:,})</translation>
    </message>
    <message>
        <source>it is cut off, or is no zip archive</source>
        <translation>файл обрезан или это не архив zip</translation>
    </message>
    <message>
        <source>it is an archive inside an archive</source>
        <translation>это архив внутри архива</translation>
    </message>
    <message>
        <source>it needs a password</source>
        <translation>нужен пароль</translation>
    </message>
    <message>
        <source>it is packed by another method than Deflate</source>
        <translation>метод сжатия — не Deflate</translation>
    </message>
    <message>
        <source>it is larger than the limit of {0} MB</source>
        <translation>размер превышает предел в {0} МБ</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>файл повреждён</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>файл обрезан</translation>
    </message>
    <message>
        <source>its date {0} is unclear, and is kept only as text</source>
        <translation>дата {0} неясна и сохранена только как текст</translation>
    </message>
    <message>
        <source>this game can be written as {0} or .png</source>
        <translation>эту партию можно сохранить как {0} или .png</translation>
    </message>
    <message>
        <source>a position can be written as {0} or .png</source>
        <translation>позицию можно сохранить как {0} или .png</translation>
    </message>
    <message>
        <source>as {0} it would be larger than the {1} MB that can be read again</source>
        <translation>файл {0} вышел бы больше {1} МБ, и его нельзя было бы открыть</translation>
    </message>
    <message>
        <source>its rule, {0}, is none of freestyle, standard and renju</source>
        <translation>правила {0} — не свободные, не стандартные и не рэндзю</translation>
    </message>
    <message>
        <source>its result {0} is unclear, and is kept only as text</source>
        <translation>результат {0} неясен и сохранён только как текст</translation>
    </message>
    <message>
        <source>it states no size, and its moves fit neither 15x15 nor 20x20</source>
        <translation>размер не указан, а ходы не подходят ни к 15x15, ни к 20x20</translation>
    </message>
    <message>
        <source>it states no size, so {0}x{1} is assumed</source>
        <translation>размер не указан, поэтому принят {0}x{1}</translation>
    </message>
    <message>
        <source>play goes on after six in a row, so the standard rule is assumed</source>
        <translation>после шести в ряд игра продолжается, поэтому приняты стандартные правила</translation>
    </message>
    <message>
        <source>it is a foul, which was not claimed</source>
        <translation>это фол, который не был заявлен</translation>
    </message>
    <message>
        <source>its result is not what its moves show, and is left out</source>
        <translation>результат расходится с ходами и пропущен</translation>
    </message>
    <message>
        <source>its board is impossible: {0}</source>
        <translation>такая доска невозможна: {0}</translation>
    </message>
    <message>
        <source>move {0} is illegal ({1})</source>
        <translation>ход {0} недопустим ({1})</translation>
    </message>
    <message>
        <source>{0}, so it and the {1} after it are left out</source>
        <translation>{0}, поэтому пропущены он и следующие ходы (ещё {1})</translation>
    </message>
    <message>
        <source>{0}, so it is left out</source>
        <translation>{0}, поэтому он пропущен</translation>
    </message>
    <message>
        <source>a start position (its stones are written as moves)</source>
        <translation>начальная позиция (её камни записаны как ходы)</translation>
    </message>
    <message>
        <source>a lost turn (the record stops before it)</source>
        <translation>пропуск хода (запись обрывается перед ним)</translation>
    </message>
    <message>
        <source>the freestyle rule</source>
        <translation>свободные правила</translation>
    </message>
    <message>
        <source>the standard rule</source>
        <translation>стандартные правила</translation>
    </message>
    <message>
        <source>the renju rule</source>
        <translation>правила рэндзю</translation>
    </message>
    <message>
        <source>the choices of Swap2</source>
        <translation>решения в Swap2</translation>
    </message>
    <message>
        <source>the opening rule and its choices</source>
        <translation>дебютный регламент и решения по нему</translation>
    </message>
    <message>
        <source>the clock</source>
        <translation>контроль времени</translation>
    </message>
    <message>
        <source>that a foul may be played</source>
        <translation>разрешение делать фол</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>результат</translation>
    </message>
    <message>
        <source>the times</source>
        <translation>время ходов</translation>
    </message>
    <message>
        <source>who played</source>
        <translation>имена игроков</translation>
    </message>
    <message>
        <source>variations and comments that no longer fit the moves</source>
        <translation>варианты и комментарии, которые больше не подходят к ходам</translation>
    </message>
    <message>
        <source>the variations</source>
        <translation>варианты</translation>
    </message>
    <message>
        <source>the comments</source>
        <translation>комментарии</translation>
    </message>
    <message>
        <source>the marks</source>
        <translation>метки</translation>
    </message>
    <message>
        <source>the stones that are set up later</source>
        <translation>камни, выставленные по ходу партии</translation>
    </message>
    <message>
        <source>the other properties of its moves</source>
        <translation>прочие свойства ходов</translation>
    </message>
    <message>
        <source>it is no list of moves like h8 i9 g7, nor any other known format</source>
        <translation>это не список ходов вида h8 i9 g7 и не другой известный формат</translation>
    </message>
    <message>
        <source>line {0} mentions points, but is read as a title</source>
        <translation>в строке {0} упомянуты пункты, но она прочитана как заголовок</translation>
    </message>
    <message>
        <source>two stones are set up on one point</source>
        <translation>на один пункт выставлены два камня</translation>
    </message>
    <message>
        <source>the move numbers are out of step in line {0}, so a move may be missing</source>
        <translation>в строке {0} сбита нумерация: возможно, пропущен ход</translation>
    </message>
    <message>
        <source>line {0} has text that is no move, which is kept as a comment</source>
        <translation>в строке {0} есть посторонний текст; он сохранён как комментарий</translation>
    </message>
    <message>
        <source>line {0} has moves in brackets, which are kept as a comment</source>
        <translation>в строке {0} есть ходы в скобках; они сохранены как комментарий</translation>
    </message>
    <message>
        <source>line {0} and the {1} before it hold no moves like h8 i9 g7</source>
        <extracomment>{1} is a count of lines.</extracomment>
        <translation>в строке {0} и предыдущих (ещё {1}) нет ходов вида h8 i9 g7</translation>
    </message>
    <message>
        <source>line {0} is taken to begin another game</source>
        <translation>строка {0} принята за начало новой партии</translation>
    </message>
    <message>
        <source>line {0} has something that is no move like h8</source>
        <translation>в строке {0} есть не только ходы вида h8</translation>
    </message>
    <message>
        <source>line {0} has {1!r}, which is no move like h8, nor a comment in brackets</source>
        <translation>в строке {0} стоит {1!r}, а это не ход вида h8 и не комментарий в скобках</translation>
    </message>
    <message>
        <source>{0} in line {1} is outside its {2} board</source>
        <translation>{0} в строке {1} — за пределами доски {2}</translation>
    </message>
    <message>
        <source>it has no tags like [GameType &quot;61,15&quot;], as a record of PlayOK has</source>
        <translation>нет тегов вида [GameType &quot;61,15&quot;], как в записях PlayOK</translation>
    </message>
    <message>
        <source>a game is longer than the limit of {0:,} characters</source>
        <translation>в партии больше символов, чем допустимо ({0:,})</translation>
    </message>
    <message>
        <source>it is text with no tags above it</source>
        <translation>перед текстом нет тегов</translation>
    </message>
    <message>
        <source>it is a record of another game than Gomoku</source>
        <translation>это запись другой игры, а не гомоку</translation>
    </message>
    <message>
        <source>a colour is chosen where Swap2 has no choice</source>
        <translation>цвет выбран там, где в Swap2 нет выбора</translation>
    </message>
    <message>
        <source>the proof has more than the limit of {0:,} moves</source>
        <translation>в доказательстве больше ходов, чем допустимо ({0:,})</translation>
    </message>
    <message>
        <source>line {0} and the {1} before it are no moves</source>
        <translation>строка {0} и предыдущие (ещё {1}) — не ходы</translation>
    </message>
    <message>
        <source>it has neither a Piskvork header nor a move</source>
        <translation>нет ни заголовка Piskvork, ни ходов</translation>
    </message>
    <message>
        <source>line {0} is no move, but moves follow it</source>
        <translation>строка {0} — не ход, но за ней идут ходы</translation>
    </message>
    <message>
        <source>line {0} is no move, so it and the moves after it are left out</source>
        <translation>строка {0} — не ход, поэтому она и ходы после неё пропущены</translation>
    </message>
    <message>
        <source>its result is left out, as Gomocup&apos;s number for it does not say which colour won</source>
        <translation>результат пропущен: по коду Gomocup не понять, какой цвет победил</translation>
    </message>
    <message>
        <source>line {0}, {1!r}, is cut off or is no move, and is left out</source>
        <translation>строка {0}, {1!r}, обрезана или не содержит хода и пропущена</translation>
    </message>
    <message>
        <source>it is no RenLib library</source>
        <translation>это не библиотека RenLib</translation>
    </message>
    <message>
        <source>it is cut off, and its moves are read as far as they go</source>
        <translation>файл обрезан; прочитаны уцелевшие ходы</translation>
    </message>
    <message>
        <source>a line of play is longer than the limit of {0:,} moves</source>
        <translation>в варианте больше ходов, чем допустимо ({0:,})</translation>
    </message>
    <message>
        <source>{0:,} bytes after the end of its tree are left out</source>
        <translation>пропущены байты после конца дерева: {0:,}</translation>
    </message>
    <message>
        <source>it is garbled: a move lies outside its 15x15 board</source>
        <translation>файл искажён: есть ход за пределами доски 15x15</translation>
    </message>
    <message>
        <source>a RenLib library holds only games on 15x15</source>
        <translation>в библиотеке RenLib хранятся только партии на доске 15x15</translation>
    </message>
    <message>
        <source>game {0}</source>
        <translation>партия {0}</translation>
    </message>
    <message>
        <source>it is no RenjuNet database</source>
        <translation>это не база RenjuNet</translation>
    </message>
    <message>
        <source>all after game {0}</source>
        <translation>всё после партии {0}</translation>
    </message>
    <message>
        <source>an element is longer than the limit of {0:,} bytes</source>
        <translation>в элементе больше байтов, чем допустимо ({0:,})</translation>
    </message>
    <message>
        <source>it is garbled at line {0}</source>
        <translation>файл искажён в строке {0}</translation>
    </message>
    <message>
        <source>move {0}, {1!r}, is no point, so it and any after it are left out</source>
        <translation>ход {0}, {1!r}, — не пункт, поэтому он и все следующие пропущены</translation>
    </message>
    <message>
        <source>it is cut off, or is no SGF record</source>
        <translation>файл обрезан или это не запись SGF</translation>
    </message>
    <message>
        <source>it is a record of Go, and not of Gomoku</source>
        <translation>это запись партии го, а не гомоку</translation>
    </message>
    <message>
        <source>its size is no number</source>
        <translation>размер доски — не число</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} set-up stones and marks</source>
        <translation>выставленных камней и меток больше допустимого ({0:,})</translation>
    </message>
    <message>
        <source>{0!r} is no point</source>
        <translation>{0!r} — не пункт</translation>
    </message>
    <message>
        <source>its times and its opening&apos;s choices no longer fit its moves, and are left out</source>
        <translation>время ходов и дебютные решения больше не подходят к ходам и пропущены</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} nodes, values and escapes</source>
        <translation>узлов, значений и экранированных символов больше допустимого ({0:,})</translation>
    </message>
    <message>
        <source>it is cut off or garbled at line {0}</source>
        <translation>файл обрезан или искажён в строке {0}</translation>
    </message>
    <message>
        <source>it is cut off, or is no Arbiter replay</source>
        <translation>файл обрезан или это не запись Arbiter</translation>
    </message>
    <message>
        <source>it is no Arbiter replay</source>
        <translation>это не запись Arbiter</translation>
    </message>
    <message>
        <source>its mines are not laid until the first cell is opened</source>
        <translation>мины расставляются только после открытия первой клетки</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>ходы</translation>
    </message>
    <message>
        <source>the mouse trace</source>
        <translation>движения мыши</translation>
    </message>
    <message>
        <source>it is no EVF replay of the versions 0 to {0}</source>
        <translation>это не запись EVF версий от 0 до {0}</translation>
    </message>
    <message>
        <source>it is garbled, or is no EVF replay</source>
        <translation>файл искажён или это не запись EVF</translation>
    </message>
    <message>
        <source>it has an unknown event at byte {0}</source>
        <translation>неизвестное событие в байте {0}</translation>
    </message>
    <message>
        <source>the figures that its program added to it are left out</source>
        <translation>показатели, которые добавила записавшая программа, пропущены</translation>
    </message>
    <message>
        <source>question marks</source>
        <translation>знаки вопроса</translation>
    </message>
    <message>
        <source>chords by Shift or by the left button (they are written as those of both)</source>
        <translation>аккорды с Shift или левой кнопкой (записаны как аккорды двумя кнопками)</translation>
    </message>
    <message>
        <source>the pointer&apos;s way outside the board</source>
        <translation>путь указателя за пределами поля</translation>
    </message>
    <message>
        <source>it lasts longer than the 49 days that EVF can hold</source>
        <translation>партия длится больше 49 дней, а это предел для EVF</translation>
    </message>
    <message>
        <source>that its board needs no guess</source>
        <translation>признак поля без угадывания</translation>
    </message>
    <message>
        <source>the level of its no-guess board</source>
        <translation>уровень поля без угадывания</translation>
    </message>
    <message>
        <source>it is no EVFS file of version {0}</source>
        <translation>это не файл EVFS версии {0}</translation>
    </message>
    <message>
        <source>it is too long for a layout of {0} mines</source>
        <translation>файл слишком длинный для расстановки с таким числом мин ({0})</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>the mines</source>
        <translation>мины</translation>
    </message>
    <message>
        <source>it is cut off, or from an unknown version of Minesweeper Clone</source>
        <translation>файл обрезан или создан неизвестной версией Minesweeper Clone</translation>
    </message>
    <message>
        <source>it is no Minesweeper Clone replay</source>
        <translation>это не запись Minesweeper Clone</translation>
    </message>
    <message>
        <source>its board is cut off, or has not the {0} mines that it states</source>
        <translation>поле обрезано или число мин на нём не равно указанному ({0})</translation>
    </message>
    <message>
        <source>it has no line &apos;Board:&apos;</source>
        <translation>нет строки «Board:»</translation>
    </message>
    <message>
        <source>its {0} is missing, or is no number above 0</source>
        <translation>значение {0} отсутствует или не является числом больше 0</translation>
    </message>
    <message>
        <source>line {0} is no row of {1} cells</source>
        <translation>строка {0} — не ряд клеток длиной {1}</translation>
    </message>
    <message>
        <source>line {0} is cut off, or has no place</source>
        <translation>строка {0} обрезана или не содержит координат</translation>
    </message>
    <message>
        <source>it was played with recursive chords or flags, so it may not replay as it went</source>
        <translation>партия сыграна с рекурсивными аккордами или флагами и может воспроизводиться неточно</translation>
    </message>
    <message>
        <source>it says that the game was won, but its clicks do not win it</source>
        <translation>указана победа, но записанные клики к ней не ведут</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} mouse events</source>
        <translation>событий мыши больше допустимого ({0:,})</translation>
    </message>
    <message>
        <source>it is no Viennasweeper replay</source>
        <translation>это не запись Viennasweeper</translation>
    </message>
    <message>
        <source>it is RMV version {0}, and only 1 and 2 are known</source>
        <translation>это RMV версии {0}, а известны только 1 и 2</translation>
    </message>
    <message>
        <source>its cells have no size</source>
        <translation>не задан размер клеток</translation>
    </message>
    <message>
        <source>it has more than the limit of {0:,} moves</source>
        <translation>ходов больше допустимого ({0:,})</translation>
    </message>
    <message>
        <source>its game is none of {0}</source>
        <translation>игра не из списка: {0}</translation>
    </message>
    <message>
        <source>its set-up, its time or its moves are missing or garbled</source>
        <translation>параметры, время или ходы отсутствуют либо искажены</translation>
    </message>
    <message>
        <source>its set-up is impossible: {0}</source>
        <translation>параметры невозможны: {0}</translation>
    </message>
    <message>
        <source>its time is no whole number of milliseconds</source>
        <translation>время — не целое число миллисекунд</translation>
    </message>
    <message>
        <source>move {0} is illegal: {1}</source>
        <translation>ход {0} недопустим: {1}</translation>
    </message>
    <message>
        <source>move {0} is garbled: {1}</source>
        <translation>ход {0} искажён: {1}</translation>
    </message>
    <message>
        <source>move {0} opens a cell, but the set-up has no layout</source>
        <translation>ход {0} открывает клетку, но расстановка мин не задана</translation>
    </message>
    <message>
        <source>its header, its tree or its trace is garbled: {0}</source>
        <translation>заголовок, дерево ходов или движения мыши искажены: {0}</translation>
    </message>
    <message>
        <source>it is not a game saved by boardgames</source>
        <translation>это не партия, сохранённая в boardgames</translation>
    </message>
    <message>
        <source>it has a number too long, or lists nested too deep</source>
        <translation>слишком длинное число или слишком глубоко вложенные списки</translation>
    </message>
    <message>
        <source>it was saved by a newer version of boardgames</source>
        <translation>файл сохранён в более новой версии boardgames</translation>
    </message>
    <message>
        <source>it holds more than the limit of {0:,} moves would need</source>
        <translation>данных больше, чем нужно для предельного числа ходов ({0:,})</translation>
    </message>
    <message>
        <source>{0} is missing or unknown</source>
        <translation>значение {0} отсутствует или неизвестно</translation>
    </message>
    <message>
        <source>{0!r} is of the wrong kind</source>
        <translation>у значения {0!r} неверный тип</translation>
    </message>
    <message>
        <source>{0} is out of range</source>
        <translation>значение {0} вне допустимых пределов</translation>
    </message>
    <message>
        <source>its date is no date</source>
        <translation>дата записана неверно</translation>
    </message>
    <message>
        <source>its nodes form no tree</source>
        <translation>узлы не образуют дерево</translation>
    </message>
    <message>
        <source>it is past the limit of {0:,} events</source>
        <translation>событий больше допустимого ({0:,})</translation>
    </message>
    <message>
        <source>it holds no game</source>
        <translation>партий не найдено</translation>
    </message>
    <message>
        <source>no game in it can be read ({0}: {1})</source>
        <translation>не удалось прочитать ни одной партии ({0}: {1})</translation>
    </message>
    <message>
        <source>it is binary, and in no format that boardgames reads</source>
        <translation>это двоичный файл в формате, который boardgames не читает</translation>
    </message>
    <message>
        <source>it is a web page or XML, and no RenjuNet database</source>
        <translation>это веб-страница или XML, но не база RenjuNet</translation>
    </message>
    <message>
        <source>it is a picture, and holds no moves</source>
        <translation>это изображение, и ходов в нём нет</translation>
    </message>
    <message>
        <source>it is an archive of another kind than .zip, so unpack it first</source>
        <translation>это архив, но не .zip; сначала распакуйте его</translation>
    </message>
    <message>
        <source>it is a PDF document; copy the moves out of it, and paste them</source>
        <translation>это документ PDF; скопируйте из него ходы и вставьте их</translation>
    </message>
    <message>
        <source>it is an SQLite database, and no game file</source>
        <translation>это база SQLite, а не файл партии</translation>
    </message>
    <message>
        <source>it is a library of program code, and not one of RenLib</source>
        <translation>это библиотека программного кода, а не RenLib</translation>
    </message>
    <message>
        <source>it is only a Git LFS pointer to the real file</source>
        <translation>это лишь указатель Git LFS на настоящий файл</translation>
    </message>
    <message>
        <source>boardgames does not read {0} files, such as those of {1}</source>
        <translation>boardgames не читает файлы {0}, например из {1}</translation>
    </message>
    <message>
        <source>{0} is left out: {1}</source>
        <translation>пропущено ({0}): {1}</translation>
    </message>
    <message>
        <source>it holds more than the limit of {0:,} games</source>
        <translation>партий больше допустимого ({0:,})</translation>
    </message>
    <message>
        <source>the date</source>
        <translation>дата</translation>
    </message>
    <message>
        <source>the time of day</source>
        <translation>время суток</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>турнир</translation>
    </message>
    <message>
        <source>some details ({0})</source>
        <translation>некоторые сведения ({0})</translation>
    </message>
    <message>
        <source>{0},{1} already holds a black stone</source>
        <translation>в пункте {0},{1} уже стоит чёрный камень</translation>
    </message>
    <message>
        <source>{0},{1} already holds a white stone</source>
        <translation>в пункте {0},{1} уже стоит белый камень</translation>
    </message>
    <message>
        <source>{0} is neither true nor false</source>
        <translation>{0} — не true и не false</translation>
    </message>
    <message>
        <source>{0!r} is no Gomoku move</source>
        <translation>{0!r} — не ход гомоку</translation>
    </message>
    <message>
        <source>{0},{1} would give black a forbidden overline</source>
        <translation>{0},{1} — фол чёрных: длинный ряд</translation>
    </message>
    <message>
        <source>{0},{1} would give black a forbidden double four</source>
        <translation>{0},{1} — фол чёрных: вилка 4-4</translation>
    </message>
    <message>
        <source>{0},{1} would give black a forbidden double three</source>
        <translation>{0},{1} — фол чёрных: вилка 3-3</translation>
    </message>
    <message>
        <source>{0!r} is not a Gomoku move</source>
        <translation>{0!r} — не ход гомоку</translation>
    </message>
    <message>
        <source>a game has more than the limit of {0:,} moves</source>
        <translation>в партии больше ходов, чем допустимо ({0:,})</translation>
    </message>
    <message>
        <source>stones are set up after some moves, so the game starts from there</source>
        <translation>камни выставлены после нескольких ходов, поэтому партия начинается с этого места</translation>
    </message>
    <message>
        <source>it does not say who is to move, so White is assumed</source>
        <translation>очередь хода не указана; считается, что ход белых</translation>
    </message>
    <message>
        <source>it does not say who is to move, so Black is assumed</source>
        <translation>очередь хода не указана; считается, что ход чёрных</translation>
    </message>
    <message>
        <source>{0},{1} is symmetrical to a fifth move that is on offer</source>
        <translation>ход {0},{1} симметричен уже предложенному пятому ходу</translation>
    </message>
    <message>
        <source>the opening rule allows no stone on {0},{1} now</source>
        <translation>дебютный регламент сейчас не допускает хода в {0},{1}</translation>
    </message>
    <message>
        <source>the colours are settled</source>
        <translation>цвета уже определены</translation>
    </message>
    <message>
        <source>the first player has to place three stones</source>
        <translation>первый игрок должен поставить три камня</translation>
    </message>
    <message>
        <source>the second player has to take a colour or add two</source>
        <translation>второй игрок должен выбрать цвет или добавить два камня</translation>
    </message>
    <message>
        <source>the second player has to place two stones</source>
        <translation>второй игрок должен поставить два камня</translation>
    </message>
    <message>
        <source>the first player has to take a colour</source>
        <translation>первый игрок должен выбрать цвет</translation>
    </message>
    <message>
        <source>a stone has to be placed</source>
        <translation>нужно поставить камень</translation>
    </message>
    <message>
        <source>a colour has to be taken</source>
        <translation>нужно выбрать цвет</translation>
    </message>
    <message>
        <source>a colour has to be taken, or ten fifth moves declared</source>
        <translation>нужно выбрать цвет или объявить десять пятых ходов</translation>
    </message>
    <message>
        <source>from 1 to 8 fifth moves have to be declared</source>
        <translation>нужно объявить от 1 до 8 пятых ходов</translation>
    </message>
    <message>
        <source>a fifth move has to be offered</source>
        <translation>нужно предложить пятый ход</translation>
    </message>
    <message>
        <source>one of the fifth moves on offer has to be placed</source>
        <translation>нужно выбрать один из предложенных пятых ходов</translation>
    </message>
    <message>
        <source>a batch file needs a shell</source>
        <translation>для пакетного файла нужна командная оболочка</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Четвёрки</translation>
    </message>
    <message>
        <source>Five stones in an unbroken row win, in any direction. A four is a row that lacks just one stone, so it must be blocked at once.</source>
        <translation>Побеждают пять камней подряд в любом направлении. Четвёрке (её ещё называют шахом) не хватает одного камня, поэтому закрывать её нужно сразу.</translation>
    </message>
    <message>
        <source>You have Black. Make five.</source>
        <translation>Вы играете чёрными. Постройте пятёрку.</translation>
    </message>
    <message>
        <source>White has a four. Block it.</source>
        <translation>У белых четвёрка. Закройте её.</translation>
    </message>
    <message>
        <source>A four may have a gap in the middle, which is easy to miss.</source>
        <translation>Четвёрка бывает и с разрывом посередине — такую легко проглядеть.</translation>
    </message>
    <message>
        <source>Open and broken threes</source>
        <translation>Открытые тройки</translation>
    </message>
    <message>
        <source>An open four can become five at both ends, so nothing stops it. An open three is a row that can become an open four, even if it has a gap.</source>
        <translation>Открытая четвёрка достраивается до пятёрки с обоих концов, и её не остановить. Открытая тройка — ряд, который может стать открытой четвёркой, даже если в нём есть разрыв.</translation>
    </message>
    <message>
        <source>Make an open four of your broken three, and win.</source>
        <translation>Превратите тройку с разрывом в открытую четвёрку и выиграйте.</translation>
    </message>
    <message>
        <source>Make an open three. It may be straight or broken.</source>
        <translation>Постройте открытую тройку: сплошную или с разрывом.</translation>
    </message>
    <message>
        <source>Your opponent must answer it, so you keep the initiative.</source>
        <translation>Соперник обязан ответить, и инициатива остаётся у вас.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Block an open three at once, at an end or in its gap. Of the blocks, choose the one that spoils your opponent&apos;s next move too.</source>
        <translation>Открытую тройку закрывайте сразу: с края или в разрыве. Выбирайте то закрытие, которое мешает и следующему ходу соперника.</translation>
    </message>
    <message>
        <source>White has a broken three. Block it.</source>
        <translation>У белых тройка с разрывом. Закройте её.</translation>
    </message>
    <message>
        <source>You have White. Only one end of Black&apos;s three holds.</source>
        <translation>Вы играете белыми. Спасает закрытие тройки лишь с одной стороны.</translation>
    </message>
    <message>
        <source>Before you block, look at what your opponent can make at the other end.</source>
        <translation>Прежде чем закрыть, посмотрите, что соперник построит с другой стороны.</translation>
    </message>
    <message>
        <source>Four-three</source>
        <translation>Вилка 4-3</translation>
    </message>
    <message>
        <source>One stone can make a four and an open three at once. The four must be blocked, and then the three becomes an open four.</source>
        <translation>Один камень может дать сразу четвёрку и открытую тройку. Четвёрку придётся закрыть, и тогда тройка станет открытой четвёркой.</translation>
    </message>
    <message>
        <source>Make a four-three, and play on until you have five.</source>
        <translation>Поставьте вилку 4-3 и доведите игру до пятёрки.</translation>
    </message>
    <message>
        <source>Most games are won this way.</source>
        <translation>Так выигрывают большинство партий.</translation>
    </message>
    <message>
        <source>Double three</source>
        <translation>Вилка 3-3</translation>
    </message>
    <message>
        <source>Two open threes at once win too, as one stone blocks only one of them. That is slower than a four-three, so your opponent must have no fours to spoil it.</source>
        <translation>Две открытые тройки сразу тоже выигрывают: одним камнем обе не закрыть. Но это медленнее вилки 4-3, так что у соперника не должно быть шахов, которые вам помешают.</translation>
    </message>
    <message>
        <source>Make two open threes with one stone, and play on.</source>
        <translation>Постройте одним камнем две открытые тройки и доиграйте.</translation>
    </message>
    <message>
        <source>Winning by fours (VCF)</source>
        <translation>Победа на шахах (VCF)</translation>
    </message>
    <message>
        <source>Each four forces its block, so you can read a whole row of them ahead. A victory by continuous fours, or VCF, builds a four-three that way.</source>
        <translation>Ответ на каждый шах вынужден, поэтому всю серию можно просчитать заранее. Победа на шахах, или VCF, — это серия четвёрок, которая ведёт к вилке 4-3.</translation>
    </message>
    <message>
        <source>One four prepares a four-three. Find both, and win.</source>
        <translation>Один шах готовит вилку 4-3. Найдите оба хода и выиграйте.</translation>
    </message>
    <message>
        <source>This time it takes more fours. Read them out before you begin.</source>
        <translation>Теперь шахов нужно больше. Просчитайте их, прежде чем начать.</translation>
    </message>
    <message>
        <source>Play no four without a plan: it cannot be used twice.</source>
        <translation>Не шахуйте без плана: второй раз этот шах уже не дать.</translation>
    </message>
    <message>
        <source>Counter-fours</source>
        <translation>Контршахи</translation>
    </message>
    <message>
        <source>A block can make a four of its own, which has to be answered first. That can break an attack, or save a defence.</source>
        <translation>Закрытие само может дать четвёрку, и сначала придётся ответить на неё. Такой контршах срывает атаку или спасает защиту.</translation>
    </message>
    <message>
        <source>Two points make a four-three, but one of them lets White block with a four. Win.</source>
        <translation>Вилку 4-3 дают два пункта, но в одном случае белые закроются с шахом. Выиграйте.</translation>
    </message>
    <message>
        <source>Look at each block: what does it make for your opponent?</source>
        <translation>Проверяйте каждое закрытие: что оно даёт сопернику?</translation>
    </message>
    <message>
        <source>You have White, and a plain block loses. Block with a four, and then defend.</source>
        <translation>Вы играете белыми, и простое закрытие проигрывает. Закройтесь с шахом, а затем защищайтесь.</translation>
    </message>
    <message>
        <source>Winning by threats (VCT)</source>
        <translation>Победа на угрозах (VCT)</translation>
    </message>
    <message>
        <source>An open three forces an answer too, but leaves a choice of blocks. A victory by continuous threats, or VCT, has to win against each of them.</source>
        <translation>Открытая тройка тоже требует ответа, но закрыть её можно по-разному. Победа на угрозах, или VCT, должна проходить при любом закрытии.</translation>
    </message>
    <message>
        <source>Begin with a three that prepares the next threat, and win.</source>
        <translation>Начните с тройки, которая готовит следующую угрозу, и выиграйте.</translation>
    </message>
    <message>
        <source>Build your next threat with the stone that makes this one.</source>
        <translation>Создавая угрозу, тем же камнем готовьте следующую.</translation>
    </message>
    <message>
        <source>Hidden threats</source>
        <translation>Скрытые угрозы</translation>
    </message>
    <message>
        <source>A threat need not be a three or a four yet. Before each quiet move, ask how your opponent would win with a free move.</source>
        <translation>Угроза — не обязательно тройка или четвёрка. Перед каждым тихим ходом спросите себя, как соперник выиграл бы, получив свободный ход.</translation>
    </message>
    <message>
        <source>You have White. Black has no open three, but is about to win. Stop that.</source>
        <translation>Вы играете белыми. Открытой тройки у чёрных нет, но они вот-вот выиграют. Помешайте им.</translation>
    </message>
    <message>
        <source>Renju&apos;s forbidden points</source>
        <translation>Фолы в рэндзю</translation>
    </message>
    <message>
        <source>In Renju, Black may not make two open threes, two fours or six in a row with one stone. So Black has to win by a four-three.</source>
        <translation>В рэндзю чёрным нельзя одним камнем строить две открытые тройки, две четвёрки или длинный ряд (шесть и больше): это фол. Поэтому чёрные выигрывают вилкой 4-3.</translation>
    </message>
    <message>
        <source>Make an open three, but not two at once.</source>
        <translation>Постройте открытую тройку, но не две сразу.</translation>
    </message>
    <message>
        <source>The most tempting four is forbidden. Win by a four-three.</source>
        <translation>Самая заманчивая четвёрка — фол. Выиграйте вилкой 4-3.</translation>
    </message>
    <message>
        <source>How White traps Black</source>
        <translation>Как белые ловят на фол</translation>
    </message>
    <message>
        <source>Nothing is forbidden to White. If Black can block a four only on a forbidden point, White wins.</source>
        <translation>У белых запретов нет. Если чёрные могут закрыть четвёрку только фолом, белые выигрывают.</translation>
    </message>
    <message>
        <source>You have White. Make a four that Black may not block.</source>
        <translation>Вы играете белыми. Постройте четвёрку, которую чёрным нельзя закрыть.</translation>
    </message>
    <message>
        <source>You have White. This one takes two fours, so look for Black&apos;s forbidden points first.</source>
        <translation>Вы играете белыми. Здесь нужны два шаха, так что сначала найдите пункты фола чёрных.</translation>
    </message>
    <message>
        <source>Black&apos;s forced blocks can even build a forbidden point for you.</source>
        <translation>Вынужденными закрытиями чёрные могут сами построить себе фол.</translation>
    </message>
    <message>
        <source>Swap2</source>
        <translation>Swap2</translation>
    </message>
    <message>
        <source>Under Swap2 one player places three stones, and the other takes a colour or adds two more and hands the choice back. Whoever places stones has to keep them even.</source>
        <translation>В Swap2 один игрок ставит три камня, а другой выбирает цвет либо добавляет ещё два и отдаёт выбор. Тому, кто ставит камни, нужна равная позиция.</translation>
    </message>
    <message>
        <source>Five stones are down, White moves next, and you choose. Which colour do you take?</source>
        <translation>На доске пять камней, ход белых, выбор за вами. Какой цвет возьмёте?</translation>
    </message>
    <message>
        <source>Three connected stones in the open are too strong to offer.</source>
        <translation>Три связанных камня на просторе слишком сильны, чтобы их предлагать.</translation>
    </message>
    <message>
        <source>This time you took White, and it is your move. Hold the game.</source>
        <translation>На этот раз вы выбрали белых, и ход ваш. Удержите позицию.</translation>
    </message>
    <message>
        <source>Near an edge a shape has less room, so Swap2 openings often lie there.</source>
        <translation>У края фигурам тесно, поэтому дебюты Swap2 часто ставят именно там.</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>Пять в ряд</translation>
    </message>
    <message>
        <source>Open four</source>
        <translation>Открытая четвёрка</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Закрытие</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Forbidden points</source>
        <translation>Фолы</translation>
    </message>
    <message>
        <source>Quiet moves</source>
        <translation>Тихие ходы</translation>
    </message>
    <message>
        <source>{0!r} is none of the rules {1}</source>
        <translation>{0!r} нет среди правил: {1}</translation>
    </message>
    <message>
        <source>{0!r} is none of the openings {1}</source>
        <translation>{0!r} нет среди дебютных регламентов: {1}</translation>
    </message>
    <message>
        <source>a Renju opening needs that rule, and an empty 15x15 board</source>
        <translation>для дебюта рэндзю нужны правила рэндзю и пустая доска 15x15</translation>
    </message>
    <message>
        <source>a game has only one opening rule</source>
        <translation>в партии может быть только один дебютный регламент</translation>
    </message>
    <message>
        <source>a Swap2 opening begins on the empty board</source>
        <translation>дебют Swap2 начинается на пустой доске</translation>
    </message>
    <message>
        <source>{0!r} is neither black nor white</source>
        <translation>{0!r} — не black и не white</translation>
    </message>
    <message>
        <source>the stone at {0},{1} is outside the {2} board</source>
        <translation>камень {0},{1} — за пределами доски {2}</translation>
    </message>
    <message>
        <source>a step is from 1 to {0}, not {1!r}</source>
        <translation>ступень должна быть от 1 до {0}, а не {1!r}</translation>
    </message>
    <message>
        <source>the line is too long</source>
        <translation>вариант слишком длинный</translation>
    </message>
    <message>
        <source>{0} (in {1:,} games)</source>
        <translation>{0} (партий: {1:,})</translation>
    </message>
    <message>
        <source>there are {0:,} more notes</source>
        <translation>ещё примечаний: {0:,}</translation>
    </message>
    <message>
        <source>it is no ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>it holds a board, but no moves</source>
        <translation>есть поле, но нет ходов</translation>
    </message>
    <message>
        <source>a board with no moves is left out</source>
        <translation>поле без ходов пропущено</translation>
    </message>
    <message>
        <source>the layout is not {0}</source>
        <translation>размер расстановки — не {0}</translation>
    </message>
    <message>
        <source>row {0}</source>
        <extracomment>A row of the board, named before what is wrong with it.</extracomment>
        <translation>ряд {0}</translation>
    </message>
    <message>
        <source>a {0} board cannot hold {1} mines</source>
        <translation>на поле {0} не поместится столько мин: {1}</translation>
    </message>
    <message numerus="yes">
        <source>the text holds %n positions, not one</source>
        <translation>
            <numerusform>в тексте %n позиция, а нужна одна</numerusform>
            <numerusform>в тексте %n позиции, а нужна одна</numerusform>
            <numerusform>в тексте %n позиций, а нужна одна</numerusform>
        </translation>
    </message>
    <message>
        <source>line {0}: expected WIDTHxHEIGHTxMINES, like 30x16x99</source>
        <translation>строка {0}: ожидается ШИРИНАxВЫСОТАxМИНЫ, например 30x16x99</translation>
    </message>
    <message>
        <source>line {0}</source>
        <translation>строка {0}</translation>
    </message>
    <message>
        <source>the position ends after {0} of {1} rows</source>
        <translation>позиция обрывается, рядов: {0} из {1}</translation>
    </message>
    <message>
        <source>the board is {0}, and each side must be from 1 to {1}</source>
        <translation>размер поля — {0}, а каждая сторона должна быть от 1 до {1}</translation>
    </message>
    <message>
        <source>{0}: {1!r} is no cell; write 0 to 8, H or F</source>
        <translation>{0}: {1!r} — не клетка; пишите от 0 до 8, H или F</translation>
    </message>
    <message numerus="yes">
        <source>{0} has %n cells, not {1}</source>
        <translation>
            <numerusform>{0}: %n клетка вместо {1}</numerusform>
            <numerusform>{0}: %n клетки вместо {1}</numerusform>
            <numerusform>{0}: %n клеток вместо {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>Numbers and flags</source>
        <translation>Цифры и флаги</translation>
    </message>
    <message>
        <source>A number tells how many of the eight cells around it hide a mine. A flag is your note that you have found one.</source>
        <translation>Цифра показывает, сколько мин в восьми клетках вокруг. Флаг — ваша пометка о найденной мине.</translation>
    </message>
    <message>
        <source>Two of the 1s touch only one hidden cell each. Right-click those cells to flag them.</source>
        <translation>Две единицы касаются лишь одной закрытой клетки каждая. Поставьте на эти клетки флаги правым кликом.</translation>
    </message>
    <message>
        <source>A 1 that touches only a corner of the hidden cells always points at a mine.</source>
        <translation>Если единица касается только угла закрытой области, там всегда мина.</translation>
    </message>
    <message>
        <source>A number that touches all its mines has nothing more to hide. Open a cell that is certainly safe.</source>
        <translation>Если все мины цифры найдены, больше мин рядом с ней нет. Откройте точно безопасную клетку.</translation>
    </message>
    <message>
        <source>Now do both: find a certain mine, and open a cell that it makes safe.</source>
        <translation>Теперь и то и другое: найдите верную мину и откройте клетку, которая благодаря ей безопасна.</translation>
    </message>
    <message>
        <source>You need no flags to win, so use them as you like.</source>
        <translation>Для победы флаги не нужны, так что ставьте их по желанию.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other neighbours open at once. That is a chord, and it is how quick players play.</source>
        <translation>Нажмите на цифру, у которой стоят все флаги, и остальные соседние клетки откроются разом. Это аккорд, и так играют быстрые игроки.</translation>
    </message>
    <message>
        <source>The flags are right. Open the four hidden cells with one click.</source>
        <translation>Флаги стоят верно. Откройте четыре закрытые клетки одним кликом.</translation>
    </message>
    <message>
        <source>Finish in two clicks: flag a mine, and chord the number that it satisfies.</source>
        <translation>Закончите в два клика: поставьте флаг и сделайте аккорд по цифре, которой его не хватало.</translation>
    </message>
    <message>
        <source>A chord trusts your flags, so a wrong flag opens a mine.</source>
        <translation>Аккорд доверяет вашим флагам: один неверный — и откроется мина.</translation>
    </message>
    <message>
        <source>The 1-1 pattern</source>
        <translation>Паттерн 1-1</translation>
    </message>
    <message>
        <source>A 1 at the edge has its mine in the two cells in front of it. That mine satisfies the next 1 too, so the third cell is safe.</source>
        <translation>Мина единицы у края лежит в одной из двух клеток перед ней. Этой мины хватает и следующей единице, поэтому третья клетка безопасна.</translation>
    </message>
    <message>
        <source>Count from either edge, and open the safe cell.</source>
        <translation>Отсчитайте от любого края и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>The pattern runs in any direction. Open the safe cell.</source>
        <translation>Паттерн работает в любом направлении. Откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Look for it wherever a 1 has only two hidden cells.</source>
        <translation>Ищите его везде, где у единицы только две закрытые клетки.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Паттерн 1-2</translation>
    </message>
    <message>
        <source>Along a wall, a 1 lets its neighbour 2 have only one mine in the cells that they share. So the cell beyond the 2 is a mine, and the cell beyond the 1 is safe.</source>
        <translation>У стены единица оставляет соседней двойке лишь одну мину в общих клетках. Значит, в клетке за двойкой мина, а клетка за единицей безопасна.</translation>
    </message>
    <message>
        <source>Flag every cell that is certainly a mine.</source>
        <translation>Поставьте флаги везде, где точно мина.</translation>
    </message>
    <message>
        <source>Find a 1-2, and open a safe cell.</source>
        <translation>Найдите 1-2 и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Паттерн 1-2-1</translation>
    </message>
    <message>
        <source>A 1-2-1 along a wall is a 1-2 from each side. The mines lie in front of the 1s, and the cell in front of the 2 is safe.</source>
        <translation>1-2-1 у стены — это 1-2 с обеих сторон. Мины лежат напротив единиц, а клетка напротив двойки безопасна.</translation>
    </message>
    <message>
        <source>Open a safe cell.</source>
        <translation>Откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Find the 1-2-1, and open a safe cell.</source>
        <translation>Найдите 1-2-1 и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Learn it as a picture, and you need never work it out again.</source>
        <translation>Запомните его как картинку, и считать больше не придётся.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Паттерн 1-2-2-1</translation>
    </message>
    <message>
        <source>In a 1-2-2-1 along a wall, each 1-2 puts a mine in front of the other 2. The cells in front of the 1s are then safe.</source>
        <translation>В 1-2-2-1 у стены каждая пара 1-2 даёт мину напротив другой двойки. Значит, клетки напротив единиц безопасны.</translation>
    </message>
    <message>
        <source>Find it running downwards, and open a safe cell.</source>
        <translation>Найдите его по вертикали и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Сокращение</translation>
    </message>
    <message>
        <source>Take the mines that you know off the numbers that touch them. What is left is often a pattern that you know.</source>
        <translation>Вычтите известные мины из соседних с ними цифр. Часто остаётся знакомый паттерн.</translation>
    </message>
    <message>
        <source>The 2 beside the flag lacks only one mine, so read it as a 1. Open a safe cell.</source>
        <translation>Двойке рядом с флагом не хватает одной мины: считайте её единицей. Откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Reduce the 3, and open a safe cell.</source>
        <translation>Сократите тройку и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Most of an Expert board is small patterns behind large numbers.</source>
        <translation>На «Профессионале» за большими цифрами почти всегда скрыты простые паттерны.</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Дырки</translation>
    </message>
    <message>
        <source>A number at the mouth of a hole has its mine in the two cells beside the hole. An equal number inside is then satisfied, so the three cells behind it are safe.</source>
        <translation>Мина цифры у входа в дырку лежит в одной из двух клеток по бокам. Такой же цифре внутри этой мины хватает, поэтому три клетки за ней безопасны.</translation>
    </message>
    <message>
        <source>Look into the hole, and open a safe cell.</source>
        <translation>Загляните в дырку и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Find the hole, and open a safe cell.</source>
        <translation>Найдите дырку и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Цепочки</translation>
    </message>
    <message>
        <source>When no pattern fits, suppose that a cell hides a mine, and follow the numbers one by one. If one of them breaks, the cell is safe.</source>
        <translation>Если паттернов нет, допустите, что в клетке мина, и проверьте цифры одну за другой. Если какая-то не сойдётся, клетка безопасна.</translation>
    </message>
    <message>
        <source>The two 1s each have one mine in two cells, and the 2 touches all four. Open the cell that is left.</source>
        <translation>У каждой из двух единиц одна мина на две клетки, а двойка касается всех четырёх. Откройте оставшуюся клетку.</translation>
    </message>
    <message>
        <source>Round a corner like this, think of groups of cells and not of single ones.</source>
        <translation>На таких углах думайте о группах клеток, а не об отдельных.</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>Near the end, the number of mines left is a clue of its own. If the numbers need all those mines, every other cell is safe.</source>
        <translation>Под конец число оставшихся мин — тоже подсказка. Если все они нужны цифрам, остальные клетки безопасны.</translation>
    </message>
    <message>
        <source>Compare the mines left with what the numbers need, and open a safe cell.</source>
        <translation>Сравните остаток мин с тем, сколько нужно цифрам, и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>Count again, and open a safe cell.</source>
        <translation>Посчитайте ещё раз и откройте безопасную клетку.</translation>
    </message>
    <message>
        <source>So count before any guess near the end.</source>
        <translation>Так что под конец сначала считайте, а уж потом угадывайте.</translation>
    </message>
    <message>
        <source>Guessing well</source>
        <translation>Как угадывать</translation>
    </message>
    <message>
        <source>Sometimes no cell is certainly safe. Then open the one that hides a mine in the fewest of the layouts that fit the numbers.</source>
        <translation>Иногда точно безопасных клеток нет. Тогда открывайте ту, где мина встречается реже всего среди подходящих к цифрам расстановок.</translation>
    </message>
    <message>
        <source>No cell is safe. Work out how the mines could lie, and open the best guess.</source>
        <translation>Безопасных клеток нет. Прикиньте, как могут лежать мины, и сделайте лучший ход наугад.</translation>
    </message>
    <message>
        <source>Make the best guess.</source>
        <translation>Сделайте лучший ход наугад.</translation>
    </message>
    <message>
        <source>A best guess can still hit a mine. That is bad luck, and no mistake.</source>
        <translation>Даже лучший ход наугад может попасть на мину. Это невезение, а не ошибка.</translation>
    </message>
    <message>
        <source>Saving clicks</source>
        <translation>Экономия кликов</translation>
    </message>
    <message>
        <source>A flag costs a click, and pays only if a chord then opens several cells. Otherwise it is quicker to click the safe cells themselves.</source>
        <translation>Флаг стоит клика и окупается, только если аккорд затем откроет несколько клеток. Иначе быстрее открыть безопасные клетки по одной.</translation>
    </message>
    <message>
        <source>Open the two safe cells in as few clicks as you can.</source>
        <translation>Откройте две безопасные клетки за минимум кликов.</translation>
    </message>
    <message>
        <source>Five cells are safe. Open them in as few clicks as you can.</source>
        <translation>Пять клеток безопасны. Откройте их за минимум кликов.</translation>
    </message>
    <message>
        <source>After a game, Efficiency shows where you could have saved clicks.</source>
        <translation>После партии «Эффективность» покажет, где можно было сэкономить клики.</translation>
    </message>
    <message>
        <source>Single numbers</source>
        <translation>Одна цифра</translation>
    </message>
    <message>
        <source>a {0} board takes from 1 to {1} mines, not {2}</source>
        <translation>на поле {0} мин может быть от 1 до {1}, а не {2}</translation>
    </message>
    <message>
        <source>{0!r} is none of {1}</source>
        <translation>{0!r} нет в списке: {1}</translation>
    </message>
    <message numerus="yes">
        <source>the layout has %n mines, not {0}</source>
        <translation>
            <numerusform>в расстановке %n мина, а не {0}</numerusform>
            <numerusform>в расстановке %n мины, а не {0}</numerusform>
            <numerusform>в расстановке %n мин, а не {0}</numerusform>
        </translation>
    </message>
    <message>
        <source>the mine at {0},{1} is outside the {2} board</source>
        <translation>мина {0},{1} — за пределами поля {2}</translation>
    </message>
    <message>
        <source>the difficulty must be between 0 and 1, like 0.2, not {0:g}</source>
        <translation>сложность должна быть от 0 до 1, например 0.2, а не {0:g}</translation>
    </message>
    <message>
        <source>no layout fits: {0} cannot have its mines, given the cells around it</source>
        <translation>нет подходящей расстановки: {0} не сходится с соседними клетками</translation>
    </message>
    <message>
        <source>no layout fits: {0} and the other numbers rule out a total of {1} mines</source>
        <translation>нет подходящей расстановки: {0} и другие цифры не сходятся с общим числом мин ({1})</translation>
    </message>
    <message>
        <source>no layout fits: {0} mines, and only {1} hidden cells</source>
        <translation>нет подходящей расстановки: мин — {0}, а закрытых клеток — всего {1}</translation>
    </message>
    <message>
        <source>the {0} at {1},{2}</source>
        <translation>цифра {0} в клетке {1},{2}</translation>
    </message>
    <message>
        <source>a line is longer than the limit of {0:,} characters</source>
        <translation>в строке больше символов, чем допустимо ({0:,})</translation>
    </message>
    <message>
        <source>&lt;p&gt;Two players take turns to place a stone on an empty intersection, and Black starts. The first unbroken row of five or more wins: across, down or diagonal. A full board is a draw.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Click, Space&lt;/th&gt;&lt;td&gt;Place a stone where the faint one shows.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z&lt;/th&gt;&lt;td&gt;Take back a stone or a lost turn.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Shift+Z&lt;/th&gt;&lt;td&gt;Redo it.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;Hint: your win or the threat, then the reason, then the move.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;T&lt;/th&gt;&lt;td&gt;Mark every open three and four.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;Review a finished game.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;Study the position, with variations and the engine.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;S, D, G&lt;/th&gt;&lt;td&gt;Pass, offer a draw, or resign.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;N&lt;/th&gt;&lt;td&gt;Show or hide the move numbers.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;The button beside the board chooses a computer opponent, and the rule. Under &lt;b&gt;Standard&lt;/b&gt; only exactly five wins. Under &lt;b&gt;Renju&lt;/b&gt; Black may not make six, two fours or two open threes with one stone; those points are crossed out. With &lt;b&gt;Swap2&lt;/b&gt; one player places three stones and the other chooses a colour, which evens out the first move. &lt;b&gt;Taraguchi-10&lt;/b&gt; and &lt;b&gt;Soosõrv-8&lt;/b&gt; do that for Renju, and say at each step what you may do.&lt;/p&gt;&lt;p&gt;If your time runs out you lose that turn, not the game. After four lost turns in a row, or two against the computer, the game pauses itself. Settings changes the limit, turns it off, or puts a game clock in its place.&lt;/p&gt;&lt;p&gt;In a &lt;b&gt;study&lt;/b&gt; a click adds a move, and all that you add is kept.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Arrows&lt;/th&gt;&lt;td&gt;Step through the moves, or change to another line.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+arrows&lt;/th&gt;&lt;td&gt;Move the cursor. Space plays there.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E, R, X&lt;/th&gt;&lt;td&gt;The engine, the review, the opening explorer.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C, M&lt;/th&gt;&lt;td&gt;Write a comment; set up stones or mark points.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</source>
        <translation>&lt;p&gt;Двое по очереди ставят камни на свободные пересечения линий — пункты; начинают чёрные. Побеждает тот, кто первым построит пять или больше камней подряд: по горизонтали, вертикали или диагонали. Если доска заполнена — ничья.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Клик, Пробел&lt;/th&gt;&lt;td&gt;Поставить камень на место полупрозрачного.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z&lt;/th&gt;&lt;td&gt;Отменить ход или его пропуск.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Shift+Z&lt;/th&gt;&lt;td&gt;Вернуть отменённое.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;Подсказка: ваш выигрыш или угроза, затем объяснение, затем ход.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;T&lt;/th&gt;&lt;td&gt;Отметить все открытые тройки и четвёрки.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;Разбор сыгранной партии.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;Анализ позиции с вариантами и движком.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;S, D, G&lt;/th&gt;&lt;td&gt;Пас, предложить ничью, сдаться.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;N&lt;/th&gt;&lt;td&gt;Показать или скрыть номера ходов.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;Кнопкой рядом с доской выбирают компьютерного соперника и правила. По правилам &lt;b&gt;Стандарт&lt;/b&gt; побеждают только ровно пять в ряд. В &lt;b&gt;Рэндзю&lt;/b&gt; чёрным нельзя одним камнем строить длинный ряд, две четвёрки или две открытые тройки; такие пункты фола зачёркнуты. В &lt;b&gt;Swap2&lt;/b&gt; один игрок ставит три камня, а другой выбирает цвет, и преимущество первого хода исчезает. В рэндзю для этого служат &lt;b&gt;Тарагучи-10&lt;/b&gt; и &lt;b&gt;Соосырв-8&lt;/b&gt;; на каждом шаге игра подскажет, что можно сделать.&lt;/p&gt;&lt;p&gt;Если время вышло, вы теряете ход, а не партию. После четырёх пропусков подряд (против компьютера — двух) партия встаёт на паузу. В «Настройках» лимит можно изменить, отключить или заменить часами на всю партию.&lt;/p&gt;&lt;p&gt;В &lt;b&gt;исследовании&lt;/b&gt; клик добавляет ход, и всё добавленное сохраняется.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Стрелки&lt;/th&gt;&lt;td&gt;Листать ходы или перейти к другому варианту.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+стрелки&lt;/th&gt;&lt;td&gt;Двигать курсор. Пробел делает ход.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E, R, X&lt;/th&gt;&lt;td&gt;Движок, разбор, база дебютов.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C, M&lt;/th&gt;&lt;td&gt;Написать комментарий; выставить камни или метки.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>Гомоку</translation>
    </message>
    <message>
        <source>{0} is not the chosen engine. Choose it as your opponent again.</source>
        <translation>Сейчас выбран не движок {0}. Снова выберите его соперником.</translation>
    </message>
    <message>
        <source>{0} could not be started: {1}.</source>
        <translation>Не удалось запустить {0}: {1}.</translation>
    </message>
    <message>
        <source>{0} crashed, or ended without an answer.</source>
        <translation>Движок {0} дал сбой или закрылся без ответа.</translation>
    </message>
    <message>
        <source>{0} did not answer in time, and was stopped.</source>
        <translation>Движок {0} не ответил вовремя и остановлен.</translation>
    </message>
    <message>
        <source>{0} flooded its output, and was stopped.</source>
        <translation>Движок {0} выводил слишком много данных и остановлен.</translation>
    </message>
    <message>
        <source>{0} refused to play, and said: {1}</source>
        <translation>Движок {0} отказался играть и сообщил: {1}</translation>
    </message>
    <message>
        <source>{0} played an illegal move: {1}.</source>
        <translation>Движок {0} сделал недопустимый ход: {1}.</translation>
    </message>
    <message>
        <source>After stones {0}</source>
        <extracomment>When the players swapped colours, by the numbers of the stones.</extracomment>
        <translation>После камней {0}</translation>
    </message>
    <message>
        <source>After stone {0}</source>
        <translation>После камня {0}</translation>
    </message>
    <message>
        <source>{0} + {1} s</source>
        <translation>{0} + {1} с</translation>
    </message>
    <message>
        <source>&lt;p&gt;Open every cell that hides no mine. A number tells how many of the eight cells around it hide one. Your first click is always safe, and you need no flags to win.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Click, Space&lt;/th&gt;&lt;td&gt;Open a cell. To change your mind, drag off the board before you let go.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Right-click, Alt-click, F&lt;/th&gt;&lt;td&gt;Set or clear a flag. A flagged cell cannot be opened.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Click a number&lt;/th&gt;&lt;td&gt;Chord: if it touches as many flags as it counts, open all its other neighbours. The middle button, both buttons and Space do the same.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z, Ctrl+R&lt;/th&gt;&lt;td&gt;Undo a fatal click, or retry the board. Such a game is assisted, and sets no record.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;A hint, in steps: the numbers to look at, the reasoning, the move.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;O&lt;/th&gt;&lt;td&gt;Show each cell&apos;s chance of a mine. This, like a hint, makes the game assisted.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;After the game, the review: was it bad luck, or a mistake?&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E&lt;/th&gt;&lt;td&gt;After the game, the fewest clicks for its board, and where you spent more.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C&lt;/th&gt;&lt;td&gt;Show the counters that competitors use. Settings has more for them.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;Type or change a position, and see its odds and proofs.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;After a loss the board shows every mine. The one that you hit is on a red tile, and a wrong flag is crossed out.&lt;/p&gt;&lt;p&gt;A board&apos;s &lt;b&gt;3BV&lt;/b&gt; is the fewest clicks that clear it without chording. &lt;b&gt;Efficiency&lt;/b&gt; is the 3BV divided by your clicks.&lt;/p&gt;</source>
        <translation>&lt;p&gt;Откройте все клетки без мин. Цифра показывает, сколько мин в восьми клетках вокруг. Первый клик всегда безопасен, а флаги для победы не нужны.&lt;/p&gt;&lt;table&gt;&lt;tr&gt;&lt;th&gt;Клик, Пробел&lt;/th&gt;&lt;td&gt;Открыть клетку. Если передумали, уведите указатель с поля, не отпуская кнопку.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Правый клик, Alt+клик, F&lt;/th&gt;&lt;td&gt;Поставить или снять флаг. Клетку с флагом открыть нельзя.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Клик по цифре&lt;/th&gt;&lt;td&gt;Аккорд: если число флагов вокруг равно цифре, открыть остальные соседние клетки. То же делают средняя кнопка, обе кнопки и Пробел.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Z, Ctrl+R&lt;/th&gt;&lt;td&gt;Отменить роковой клик или пройти поле заново. Такая партия считается сыгранной с помощью и не даёт рекорда.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H&lt;/th&gt;&lt;td&gt;Подсказка по шагам: нужные цифры, рассуждение, ход.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;O&lt;/th&gt;&lt;td&gt;Показать вероятность мины в каждой клетке. Как и подсказка, это считается помощью.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;R&lt;/th&gt;&lt;td&gt;Разбор после партии: невезение или ошибка?&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;E&lt;/th&gt;&lt;td&gt;После партии: минимум кликов для этого поля и где вы потратили лишние.&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;C&lt;/th&gt;&lt;td&gt;Показать счётчики для игры на скорость. Другие параметры для неё — в «Настройках».&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+E&lt;/th&gt;&lt;td&gt;Ввести или изменить позицию, увидеть шансы и доказательства.&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;&lt;p&gt;После поражения видны все мины. Та, на которой вы подорвались, лежит на красной клетке, а неверные флаги зачёркнуты.&lt;/p&gt;&lt;p&gt;&lt;b&gt;3BV&lt;/b&gt; поля — наименьшее число кликов, за которое его можно пройти без аккордов. &lt;b&gt;Эффективность&lt;/b&gt; — это 3BV, делённое на число ваших кликов.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Minesweeper</source>
        <translation>Сапёр</translation>
    </message>
    <message>
        <source>{0} {1}</source>
        <comment>sentences</comment>
        <extracomment>Two sentences in a row. Leave out the space if the language sets none after a full stop.</extracomment>
        <translation>{0} {1}</translation>
    </message>
    <message>
        <source>, </source>
        <comment>enumeration</comment>
        <extracomment>What stands between two items of a list, such as the points H8 and J9.</extracomment>
        <translation>, </translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About boardgames</source>
        <translation>О программе boardgames</translation>
    </message>
    <message>
        <source>Made with Python {0}, Qt {1} and PySide6</source>
        <translation>Сделано на Python {0}, Qt {1} и PySide6</translation>
    </message>
    <message>
        <source>Minesweeper and Gomoku for the desktop</source>
        <translation>Сапёр и гомоку для компьютера</translation>
    </message>
    <message>
        <source>About</source>
        <translation>О программе</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
</context>
<context>
    <name>AdviceWording</name>
    <message>
        <source>A wrong flag</source>
        <translation>Неверный флаг</translation>
    </message>
    <message>
        <source>No need to guess</source>
        <translation>Угадывать не нужно</translation>
    </message>
    <message>
        <source>You must guess</source>
        <translation>Придётся угадывать</translation>
    </message>
    <message>
        <source>No cell is certainly safe. The blue one is the best guess, at a risk of {0}.</source>
        <translation>Точно безопасных клеток нет. Лучший ход наугад — синяя клетка, риск {0}.</translation>
    </message>
    <message>
        <source>No proof found</source>
        <translation>Не доказано</translation>
    </message>
    <message>
        <source>This position is too hard to count in full, so a safe cell may have been missed. The blue one has an estimated risk of {0}.</source>
        <translation>Позиция слишком сложна для полного расчёта, и безопасная клетка могла остаться незамеченной. Риск в синей — примерно {0}.</translation>
    </message>
</context>
<context>
    <name>Announcer</name>
    <message>
        <source>{0} passes. Another pass now would draw the game.</source>
        <translation>{0}: пас. Ещё один пас — и ничья.</translation>
    </message>
    <message>
        <source>You play {0}, and the computer {1}.</source>
        <translation>Ваш цвет: {0}. У компьютера: {1}.</translation>
    </message>
    <message>
        <source>You ran out of time twice in a row, so the game has paused itself.</source>
        <translation>У вас дважды подряд вышло время, поэтому партия поставлена на паузу.</translation>
    </message>
    <message>
        <source>You ran out of time and lost the turn.</source>
        <translation>Время вышло, и вы пропускаете ход.</translation>
    </message>
    <message>
        <source>Four turns in a row ran out of time, so the game has paused itself.</source>
        <translation>Время вышло четыре хода подряд, поэтому партия поставлена на паузу.</translation>
    </message>
    <message>
        <source>{0} ran out of time and lost the turn. {1}, it is your move.</source>
        <translation>{0}: время вышло, ход пропущен. {1}, ваш ход.</translation>
    </message>
    <message>
        <source>{0} has the lost turn back.</source>
        <translation>{0}: пропущенный ход возвращён.</translation>
    </message>
    <message>
        <source>{0} takes the pass back.</source>
        <translation>{0}: пас отменён.</translation>
    </message>
</context>
<context>
    <name>Archive</name>
    <message>
        <source>Games are not being saved: {0}</source>
        <translation>Партии не сохраняются: {0}</translation>
    </message>
    <message>
        <source>the disk is full.</source>
        <translation>диск заполнен.</translation>
    </message>
    <message>
        <source>the data folder is read-only or full.</source>
        <translation>папка данных доступна только для чтения или переполнена.</translation>
    </message>
    <message>
        <source>another program has locked the history.</source>
        <translation>история заблокирована другой программой.</translation>
    </message>
    <message>
        <source>the history belongs to a newer version of boardgames.</source>
        <translation>история создана более новой версией boardgames.</translation>
    </message>
    <message>
        <source>the history cannot be used.</source>
        <translation>история недоступна.</translation>
    </message>
    <message>
        <source>The history was damaged. Games recovered: {0} whole, {1} in part. The old file stays in the data folder as {2}</source>
        <translation>История была повреждена. Восстановлено партий: целиком — {0}, частично — {1}. Старый файл остался в папке данных под именем {2}</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Игровое поле</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Игра продолжается</translation>
    </message>
</context>
<context>
    <name>ChanceDisplay</name>
    <message>
        <source>Each of the other {0:,} hidden cells has a risk of {1}.</source>
        <translation>Риск в каждой из остальных закрытых клеток (их {0:,}): {1}.</translation>
    </message>
    <message>
        <source>Each of the {0:,} hidden cells has a risk of {1}.</source>
        <translation>Риск в каждой из закрытых клеток (их {0:,}): {1}.</translation>
    </message>
    <message>
        <source>This position is too hard to count in full, so the odds are estimates.</source>
        <translation>Позиция слишком сложна для полного расчёта, поэтому шансы приблизительны.</translation>
    </message>
</context>
<context>
    <name>Changes</name>
    <message>
        <source>Games that now count as yours: {0:,}</source>
        <translation>Партий, которые теперь считаются вашими: {0:,}</translation>
    </message>
    <message>
        <source>Games that no longer count as yours: {0:,}</source>
        <translation>Партий, которые больше не считаются вашими: {0:,}</translation>
    </message>
    <message>
        <source>Delete this game? It will no longer count in the statistics.</source>
        <translation>Удалить эту партию? Она исчезнет и из статистики.</translation>
    </message>
    <message>
        <source>Delete every game, with all statistics and records? Studies stay.</source>
        <translation>Удалить все партии вместе со статистикой и рекордами? Исследования останутся.</translation>
    </message>
    <message>
        <source>Delete this study?</source>
        <translation>Удалить это исследование?</translation>
    </message>
    <message>
        <source>Spreadsheet (*.csv)</source>
        <translation>Таблица (*.csv)</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translation>Экспорт списка</translation>
    </message>
    <message>
        <source>Games written to {0}: {1:,}</source>
        <translation>Партий записано в {0}: {1:,}</translation>
    </message>
    <message>
        <source>{0} could not be written: {1}</source>
        <translation>Не удалось записать {0}: {1}</translation>
    </message>
    <message>
        <source>Nothing was changed: {0}</source>
        <translation>Ничего не изменено: {0}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Отменить это будет нельзя.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>Older</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Позже</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Choose an Engine</source>
        <translation>Выбор движка</translation>
    </message>
    <message>
        <source>Gomocup engines (pbrain-*);;All files (*)</source>
        <translation>Движки Gomocup (pbrain-*);;Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Opponent and Rule</source>
        <translation>Соперни&amp;к и правила</translation>
    </message>
    <message>
        <source>Choose the opponent, your colour and the rule</source>
        <translation>Выбрать соперника, свой цвет и правила</translation>
    </message>
    <message>
        <source>All Steps</source>
        <translation>Все ступени</translation>
    </message>
    <message>
        <source>Renju is played on 15×15, with the first stone in the centre.</source>
        <translation>В рэндзю играют на доске 15×15, первый камень ставят в центр.</translation>
    </message>
    <message>
        <source>Play It So</source>
        <translation>Играть так</translation>
    </message>
    <message>
        <source>Keep My Board</source>
        <translation>Оставить мою доску</translation>
    </message>
    <message>
        <source>Another Engine ({0})…</source>
        <translation>Другой движок ({0})…</translation>
    </message>
    <message>
        <source>Another Engine…</source>
        <translation>Другой движок…</translation>
    </message>
    <message>
        <source>There are {0:,} games. Which one?</source>
        <translation>Партий: {0:,}. Какую открыть?</translation>
    </message>
    <message>
        <source>These are the first {0:,} games. Import the file to search them all.</source>
        <translation>Показаны только первые партии ({0:,}). Чтобы искать по всем, импортируйте файл.</translation>
    </message>
    <message>
        <source>&amp;Import All…</source>
        <translation>&amp;Импортировать все…</translation>
    </message>
    <message numerus="yes">
        <source>{0}×{1} with %n mines</source>
        <translation>
            <numerusform>{0}×{1}, %n мина</numerusform>
            <numerusform>{0}×{1}, %n мины</numerusform>
            <numerusform>{0}×{1}, %n мин</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}×{1}, moves: {2}</source>
        <translation>{0}×{1}, ходов: {2}</translation>
    </message>
</context>
<context>
    <name>CommentField</name>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Comment (C)</source>
        <translation>Комментарий (C)</translation>
    </message>
    <message>
        <source>Write a &amp;Comment</source>
        <translation>Написать &amp;комментарий</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>Pa&amp;ss</source>
        <translation>Па&amp;с</translation>
    </message>
    <message>
        <source>Off&amp;er a Draw</source>
        <translation>Предложить &amp;ничью</translation>
    </message>
    <message>
        <source>Resi&amp;gn</source>
        <translation>Сда&amp;ться</translation>
    </message>
    <message>
        <source>Keep Playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>A second pass in a row draws the game.</source>
        <translation>Второй пас подряд — это ничья.</translation>
    </message>
    <message>
        <source>Pass and Draw</source>
        <translation>Пас и ничья</translation>
    </message>
    <message>
        <source>Do you resign?</source>
        <translation>Сдаётесь?</translation>
    </message>
    <message>
        <source>Does {0} resign?</source>
        <translation>{0}, сдаётесь?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>A draw is offered. Do both players agree?</source>
        <translation>Предложена ничья. Оба игрока согласны?</translation>
    </message>
    <message>
        <source>Agree to a Draw</source>
        <translation>Принять ничью</translation>
    </message>
</context>
<context>
    <name>Counsel</name>
    <message>
        <source>The computer declines: it likes its position.</source>
        <translation>Компьютер отказывается: позиция ему нравится.</translation>
    </message>
    <message>
        <source>The computer declines: there is much left to play.</source>
        <translation>Компьютер отказывается: вся игра ещё впереди.</translation>
    </message>
</context>
<context>
    <name>CountersCard</name>
    <message>
        <source>The rest follow after the game.</source>
        <translation>Остальное — после партии.</translation>
    </message>
    <message>
        <source>Pick the counters</source>
        <translation>Выбрать счётчики</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Счётчики</translation>
    </message>
    <message>
        <source>{0:.3f} s</source>
        <translation>{0:.3f} с</translation>
    </message>
    <message>
        <source>{0:.0f} px</source>
        <translation>{0:.0f} пкс</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} из {1}</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Since the first cell opened</source>
        <translation>С открытия первой клетки</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The 3BV solved, and that of the whole board</source>
        <translation>Решённое 3BV и 3BV всего поля</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>The 3BV solved in each second</source>
        <translation>Решённое 3BV за секунду</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Прогноз времени</translation>
    </message>
    <message>
        <source>The whole board at this pace</source>
        <translation>Всё поле в таком темпе</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Левые клики</translation>
    </message>
    <message>
        <source>Wasted ones count too</source>
        <translation>Включая лишние</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Правые клики</translation>
    </message>
    <message>
        <source>Double clicks</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Chords, however they were made</source>
        <translation>Аккорды, сделанные любым способом</translation>
    </message>
    <message>
        <source>IOE</source>
        <translation>IOE</translation>
    </message>
    <message>
        <source>Efficiency: the 3BV solved for each click</source>
        <translation>Эффективность: решённое 3BV на один клик</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>The share of clicks that opened a cell or flagged a mine</source>
        <translation>Доля кликов, открывших клетку или отметивших мину</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Отдача</translation>
    </message>
    <message>
        <source>The 3BV solved for each click that opened a cell or flagged a mine</source>
        <translation>Решённое 3BV на один клик, открывший клетку или отметивший мину</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>The pointer&apos;s way, with a cell as 16 pixels</source>
        <translation>Путь указателя при клетке в 16 пикселей</translation>
    </message>
    <message>
        <source>ZiNi</source>
        <translation>ZiNi</translation>
    </message>
    <message>
        <source>The clicks of a greedy play with chords</source>
        <translation>Число кликов при жадной игре с аккордами</translation>
    </message>
    <message>
        <source>STNB</source>
        <translation>STNB</translation>
    </message>
    <message>
        <source>A score for speed, on the 8×8, Intermediate and Expert boards</source>
        <translation>Оценка скорости на полях 8×8, «Любитель» и «Профессионал»</translation>
    </message>
</context>
<context>
    <name>Cover</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Click or press P to go on</source>
        <translation>Клик или P — продолжить</translation>
    </message>
    <message>
        <source>The clock is stopped</source>
        <translation>Часы остановлены</translation>
    </message>
    <message>
        <source>Your game is waiting</source>
        <translation>Партия ждёт вас</translation>
    </message>
    <message>
        <source>Move the pointer here, or press a key</source>
        <translation>Наведите указатель или нажмите клавишу</translation>
    </message>
</context>
<context>
    <name>CrashDialog</name>
    <message>
        <source>Something went wrong</source>
        <translation>Что-то пошло не так</translation>
    </message>
    <message>
        <source>The details are in {0}</source>
        <translation>Подробности — в файле {0}</translation>
    </message>
    <message>
        <source>No log could be written.</source>
        <translation>Записать журнал не удалось.</translation>
    </message>
    <message>
        <source>boardgames ran into an unexpected error.</source>
        <translation>В boardgames произошла непредвиденная ошибка.</translation>
    </message>
</context>
<context>
    <name>DailyRun</name>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Готово</translation>
    </message>
    <message>
        <source>Everyone has this puzzle today.</source>
        <translation>Сегодня эту задачу решают все.</translation>
    </message>
</context>
<context>
    <name>Dealer</name>
    <message>
        <source>Making a board that needs no guess…</source>
        <translation>Создание поля без угадывания…</translation>
    </message>
    <message numerus="yes">
        <source>No {0}×{1} board with %n mines was found that reasoning of the chosen kind can clear.</source>
        <translation>
            <numerusform>Не нашлось поля {0}×{1} с %n миной, которое решается логикой выбранного уровня.</numerusform>
            <numerusform>Не нашлось поля {0}×{1} с %n минами, которое решается логикой выбранного уровня.</numerusform>
            <numerusform>Не нашлось поля {0}×{1} с %n минами, которое решается логикой выбранного уровня.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try a larger board.</source>
        <translation>Попробуйте поле побольше.</translation>
    </message>
    <message numerus="yes">
        <source>Play with %n Mines</source>
        <translation>
            <numerusform>Играть с %n миной</numerusform>
            <numerusform>Играть с %n минами</numerusform>
            <numerusform>Играть с %n минами</numerusform>
        </translation>
    </message>
    <message>
        <source>No such board</source>
        <translation>Такого поля нет</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>No move can be added here: {0}.</source>
        <translation>Здесь нельзя добавить ход: {0}.</translation>
    </message>
</context>
<context>
    <name>Distribution</name>
    <message>
        <source>{0}: from {1} to {2}</source>
        <translation>{0}: от {1} до {2}</translation>
    </message>
</context>
<context>
    <name>Editing</name>
    <message>
        <source>What a click does</source>
        <translation>Что делает клик</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>В&amp;ернуть</translation>
    </message>
    <message>
        <source>&amp;Promote This Line</source>
        <translation>Подн&amp;ять вариант</translation>
    </message>
    <message>
        <source>Make It the &amp;Main Line</source>
        <translation>Сделать &amp;главным вариантом</translation>
    </message>
    <message>
        <source>De&amp;lete from This Move</source>
        <translation>&amp;Удалить с этого хода</translation>
    </message>
    <message>
        <source>Other &amp;Side to Move</source>
        <translation>Передать &amp;ход</translation>
    </message>
    <message>
        <source>Next &amp;Tool</source>
        <translation>Следующий инстру&amp;мент</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Пр&amp;авка</translation>
    </message>
    <message>
        <source>Play moves</source>
        <translation>Делать ходы</translation>
    </message>
    <message>
        <source>Set up black</source>
        <translation>Ставить чёрные</translation>
    </message>
    <message>
        <source>Set up white</source>
        <translation>Ставить белые</translation>
    </message>
    <message>
        <source>Remove stones</source>
        <translation>Убирать камни</translation>
    </message>
    <message>
        <source>Letter points</source>
        <translation>Ставить буквы</translation>
    </message>
    <message>
        <source>Mark with ○</source>
        <translation>Метка ○</translation>
    </message>
    <message>
        <source>Mark with △</source>
        <translation>Метка △</translation>
    </message>
    <message>
        <source>Mark with □</source>
        <translation>Метка □</translation>
    </message>
    <message>
        <source>Mark with ×</source>
        <translation>Метка ×</translation>
    </message>
    <message>
        <source>&amp;Judge the Move</source>
        <translation>О&amp;ценить ход</translation>
    </message>
    <message>
        <source>Brilliant (!!)</source>
        <translation>Блестящий (!!)</translation>
    </message>
    <message>
        <source>Good (!)</source>
        <translation>Хороший (!)</translation>
    </message>
    <message>
        <source>Interesting (!?)</source>
        <translation>Интересный (!?)</translation>
    </message>
    <message>
        <source>Dubious (?!)</source>
        <translation>Сомнительный (?!)</translation>
    </message>
    <message>
        <source>Mistake (?)</source>
        <translation>Ошибка (?)</translation>
    </message>
    <message>
        <source>Blunder (??)</source>
        <translation>Зевок (??)</translation>
    </message>
    <message>
        <source>The study has this position already, by other moves or turned.</source>
        <translation>Эта позиция уже есть в исследовании: с перестановкой ходов или с поворотом.</translation>
    </message>
</context>
<context>
    <name>EfficiencyPage</name>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>&amp;Your Clicks</source>
        <translation>Ваши &amp;клики</translation>
    </message>
    <message>
        <source>Fe&amp;west Clicks</source>
        <translation>&amp;Минимум</translation>
    </message>
    <message>
        <source>Your clicks</source>
        <translation>Ваши клики</translation>
    </message>
    <message>
        <source>Fewest found</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>No cell was opened, so this game has no mines yet.</source>
        <translation>Ни одна клетка не открыта, поэтому мин в этой партии ещё нет.</translation>
    </message>
    <message>
        <source>This board has a 3BV of {0} and a ZiNi of {1}.</source>
        <translation>3BV этого поля — {0}, ZiNi — {1}.</translation>
    </message>
</context>
<context>
    <name>EfficiencyWording</name>
    <message>
        <source>{0}  {1}: {2}, costing {3}</source>
        <extracomment>A fault&apos;s letter, its name, how often it was made, and the clicks that it cost.</extracomment>
        <translation>{0}  {1}: {2}, потеря — {3}</translation>
    </message>
    <message>
        <source>Where the clicks went</source>
        <translation>Куда ушли клики</translation>
    </message>
    <message>
        <source>Each kind of fault, and the clicks that it cost:</source>
        <translation>Виды недочётов и потерянные на них клики:</translation>
    </message>
    <message>
        <source>Step forward to see each.</source>
        <translation>Листайте вперёд, чтобы увидеть каждый.</translation>
    </message>
    <message>
        <source>No click was wasted</source>
        <translation>Лишних кликов нет</translation>
    </message>
    <message>
        <source>Every flag served a chord, and every click opened something.</source>
        <translation>Каждый флаг пригодился для аккорда, каждый клик что-то открыл.</translation>
    </message>
    <message>
        <source>You solved {0} of the 3BV. The fewest clicks are for the whole board.</source>
        <translation>Решённое 3BV: {0}. Минимум кликов указан для всего поля.</translation>
    </message>
    <message>
        <source>A flag never used</source>
        <translation>Лишний флаг</translation>
    </message>
    <message>
        <source>An empty chord</source>
        <translation>Пустой аккорд</translation>
    </message>
    <message>
        <source>A chord missed</source>
        <translation>Упущенный аккорд</translation>
    </message>
    <message>
        <source>An idle click</source>
        <translation>Холостой клик</translation>
    </message>
    <message>
        <source>Fault {0} of {1}, at move {2}.</source>
        <translation>Недочёт {0} из {1}, ход {2}.</translation>
    </message>
    <message>
        <source>This sequence knows where the mines are. No shorter one was found, but one may exist.</source>
        <translation>Этот порядок кликов построен с учётом того, где мины. Короче не найдено, но это не исключено.</translation>
    </message>
    <message>
        <source>The board is clear</source>
        <translation>Поле пройдено</translation>
    </message>
    <message>
        <source>Flag the outlined cell, for the chord that follows.</source>
        <translation>Поставьте флаг на клетку в рамке для следующего аккорда.</translation>
    </message>
    <message>
        <source>Chord on the outlined number.</source>
        <translation>Сделайте аккорд по цифре в рамке.</translation>
    </message>
    <message>
        <source>Open the outlined cell.</source>
        <translation>Откройте клетку в рамке.</translation>
    </message>
    <message>
        <source>Click {0} of {1}</source>
        <translation>Клик {0} из {1}</translation>
    </message>
    <message>
        <source>You set this flag and took it off again, which cost two clicks.</source>
        <translation>Вы поставили этот флаг и сняли его, потеряв два клика.</translation>
    </message>
    <message>
        <source>No chord ever used this flag, and a win needs no flags.</source>
        <translation>Этот флаг не пригодился ни для одного аккорда, а для победы флаги не нужны.</translation>
    </message>
    <message>
        <source>You chorded while this number&apos;s flags did not match it.</source>
        <translation>Вы сделали аккорд, когда число флагов не совпадало с цифрой.</translation>
    </message>
    <message>
        <source>You chorded where there was nothing to open.</source>
        <translation>Вы сделали аккорд там, где нечего было открывать.</translation>
    </message>
    <message>
        <source>This click opened nothing, and set no flag.</source>
        <translation>Этот клик ничего не открыл и не поставил флага.</translation>
    </message>
    <message numerus="yes">
        <source>You opened the ticked cells with %n clicks. The lit number had all its flags, so one chord would have done.</source>
        <translation>
            <numerusform>Клетки с галочками вы открыли за %n клик. У подсвеченной цифры стояли все флаги, так что хватило бы одного аккорда.</numerusform>
            <numerusform>Клетки с галочками вы открыли за %n клика. У подсвеченной цифры стояли все флаги, так что хватило бы одного аккорда.</numerusform>
            <numerusform>Клетки с галочками вы открыли за %n кликов. У подсвеченной цифры стояли все флаги, так что хватило бы одного аккорда.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You opened the ticked cells with %n clicks. Flagging what is marked red, which was certain, and chording on the lit number would have taken {0}.</source>
        <translation>
            <numerusform>Клетки с галочками вы открыли за %n клик. С флагами на верных минах (отмечены красным) и аккордом по подсвеченной цифре вышло бы {0}.</numerusform>
            <numerusform>Клетки с галочками вы открыли за %n клика. С флагами на верных минах (отмечены красным) и аккордом по подсвеченной цифре вышло бы {0}.</numerusform>
            <numerusform>Клетки с галочками вы открыли за %n кликов. С флагами на верных минах (отмечены красным) и аккордом по подсвеченной цифре вышло бы {0}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Flags never used</source>
        <translation>Лишние флаги</translation>
    </message>
    <message>
        <source>Empty chords</source>
        <translation>Пустые аккорды</translation>
    </message>
    <message>
        <source>Missed chords</source>
        <translation>Упущенные аккорды</translation>
    </message>
    <message>
        <source>Idle clicks</source>
        <translation>Холостые клики</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>The letter that marks a flag never used. Each of these four needs its own.</extracomment>
        <translation>Л</translation>
    </message>
    <message>
        <source>E</source>
        <extracomment>The letter that marks an empty chord.</extracomment>
        <translation>П</translation>
    </message>
    <message>
        <source>M</source>
        <extracomment>The letter that marks a missed chord.</extracomment>
        <translation>У</translation>
    </message>
    <message>
        <source>I</source>
        <extracomment>The letter that marks an idle click.</extracomment>
        <translation>Х</translation>
    </message>
</context>
<context>
    <name>EndDialog</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Новая игра</translation>
    </message>
</context>
<context>
    <name>EngineCard</name>
    <message>
        <source>Add Line {0} to the Moves</source>
        <translation>Добавить вариант {0} к ходам</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Engine &amp;Lines</source>
        <translation>&amp;Число вариантов</translation>
    </message>
    <message>
        <source>Lines: {0}</source>
        <translation>Вариантов: {0}</translation>
    </message>
    <message>
        <source>Our Engine</source>
        <translation>Встроенный движок</translation>
    </message>
    <message>
        <source>Another Engine…</source>
        <translation>Другой движок…</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>For {0}</source>
        <extracomment>The chances are given from this colour&apos;s side.</extracomment>
        <translation>{0}</translation>
    </message>
    <message>
        <source>{0}, depth {1}</source>
        <translation>{0}, глубина {1}</translation>
    </message>
    <message>
        <source>Wins in {0}</source>
        <extracomment>{0} is a number of moves. There is little room.</extracomment>
        <translation>Выигрыш в {0}</translation>
    </message>
    <message>
        <source>Loses in {0}</source>
        <translation>Проигрыш в {0}</translation>
    </message>
</context>
<context>
    <name>EngineFailure</name>
    <message>
        <source>Ask It Again</source>
        <translation>Спросить снова</translation>
    </message>
    <message>
        <source>Let Master Play On</source>
        <translation>Пусть доиграет Мастер</translation>
    </message>
    <message>
        <source>Your game is kept, and paused.</source>
        <translation>Партия сохранена и стоит на паузе.</translation>
    </message>
    <message>
        <source>The engine failed</source>
        <translation>Сбой движка</translation>
    </message>
</context>
<context>
    <name>ExercisePage</name>
    <message>
        <source>Show the &amp;Answer</source>
        <translation>Показать &amp;ответ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>S&amp;tart Over</source>
        <translation>&amp;Сначала</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Далее</translation>
    </message>
    <message>
        <source>Judging the move…</source>
        <translation>Проверка хода…</translation>
    </message>
</context>
<context>
    <name>ExplanationCard</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Previous Step</source>
        <translation>Предыдущий шаг</translation>
    </message>
    <message>
        <source>Next Step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>Шаг {0} из {1}</translation>
    </message>
</context>
<context>
    <name>ExplorerCard</name>
    <message>
        <source>Only games of this rule</source>
        <translation>Только по этим правилам</translation>
    </message>
    <message>
        <source>Moves played here, and games</source>
        <translation>Сыгранные здесь ходы и партии</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>Чтение партий…</translation>
    </message>
    <message>
        <source>Choose in the Explorer</source>
        <translation>Выбрать в базе</translation>
    </message>
    <message>
        <source>No games can be shown: {0}</source>
        <translation>Не удаётся показать партии: {0}</translation>
    </message>
    <message>
        <source>Games that came here: {0:,}</source>
        <translation>Партий с этой позицией: {0:,}</translation>
    </message>
    <message>
        <source>No {0}×{1} game in History came here. Import a collection to see more.</source>
        <translation>В «Истории» нет партий {0}×{1} с этой позицией. Импортируйте сборник партий.</translation>
    </message>
    <message>
        <source>{0}. Games: {1:,}. Black won {2:,}, drawn {3:,}, White won {4:,}.</source>
        <translation>{0}. Партий: {1:,}. Побед чёрных: {2:,}, ничьих: {3:,}, побед белых: {4:,}.</translation>
    </message>
    <message>
        <source>Game {0}</source>
        <translation>Партия {0}</translation>
    </message>
</context>
<context>
    <name>FactsCard</name>
    <message>
        <source>Details…</source>
        <translation>Сведения…</translation>
    </message>
    <message>
        <source>Assumed rule</source>
        <translation>Принятые правила</translation>
    </message>
    <message>
        <source>The file names no rule.</source>
        <translation>В файле правила не указаны.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>This is also known of the game:</source>
        <translation>Что ещё известно о партии:</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип файлов:</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Любой итог</translation>
    </message>
    <message>
        <source>Assisted or not</source>
        <translation>С помощью и без</translation>
    </message>
    <message>
        <source>Unassisted</source>
        <translation>Без помощи</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Anyone&apos;s</source>
        <translation>Мои и чужие</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Мои</translation>
    </message>
    <message>
        <source>Others&apos;</source>
        <translation>Чужие</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Найти</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Assistance</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Whose games</source>
        <translation>Чьи партии</translation>
    </message>
    <message>
        <source>Games: {0:,}</source>
        <translation>Партий: {0:,}</translation>
    </message>
    <message>
        <source>No game fits these filters.</source>
        <translation>Подходящих партий нет.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Search by name, event, date, result or board</source>
        <translation>Поиск по имени, турниру, дате, итогу или размеру</translation>
    </message>
    <message>
        <source>Each word must fit. Try 2019..2021, 9 March 2024, draw, 15x15 or 30x16/99.</source>
        <translation>Должно подойти каждое слово. Например: 2019..2021, 9 марта 2024, ничья, 15x15 или 30x16/99.</translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>Open a Game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>текст</translation>
    </message>
    <message>
        <source>Copied as text.</source>
        <translation>Скопировано как текст.</translation>
    </message>
    <message>
        <source>Import a File</source>
        <translation>Импорт файла</translation>
    </message>
    <message>
        <source>{0} could not be opened: {1}.</source>
        <translation>Не удалось открыть {0}: {1}.</translation>
    </message>
    <message>
        <source>Saved as {0}</source>
        <translation>Сохранено как {0}</translation>
    </message>
    <message>
        <source>{0} could not be saved: {1}.</source>
        <translation>Не удалось сохранить {0}: {1}.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>This format cannot hold {0}.</source>
        <translation>В этом формате не сохраняются: {0}.</translation>
    </message>
</context>
<context>
    <name>GamesTab</name>
    <message>
        <source>&amp;Replay</source>
        <translation>Прос&amp;мотр</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>&amp;Export as CSV…</source>
        <translation>&amp;Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Delete &amp;All…</source>
        <translation>Удалить &amp;все…</translation>
    </message>
    <message>
        <source>Mark All &amp;Listed as Mine</source>
        <translation>Считать все в &amp;списке моими</translation>
    </message>
    <message>
        <source>Mark All Listed as &amp;Not Mine</source>
        <translation>Считать все в списке &amp;чужими</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открытие…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Every game will appear here from its first move.</source>
        <translation>Каждая партия появляется здесь с первого хода.</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Mark as Not &amp;Mine</source>
        <translation>Считать чу&amp;жой</translation>
    </message>
    <message>
        <source>Mark as &amp;Mine</source>
        <translation>Считать мо&amp;ей</translation>
    </message>
    <message>
        <source>The moves of this game are damaged or gone.</source>
        <translation>Ходы этой партии повреждены или утеряны.</translation>
    </message>
</context>
<context>
    <name>GamesTable</name>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>&amp;Столбцы</translation>
    </message>
    <message>
        <source>Sort by {0}</source>
        <translation>Сортировка: {0}</translation>
    </message>
</context>
<context>
    <name>GeneralForm</name>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Offer New Game and Exit</source>
        <translation>Предложить новую игру или выход</translation>
    </message>
    <message>
        <source>Exit once the dialog is closed</source>
        <translation>Выйти после закрытия диалога</translation>
    </message>
    <message>
        <source>Show no dialog</source>
        <translation>Не показывать диалог</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;When a game ends</source>
        <translation>После парти&amp;и</translation>
    </message>
    <message>
        <source>&amp;Animate the boards</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Звуки</translation>
    </message>
</context>
<context>
    <name>GomokuControls</name>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Вернуть</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>По&amp;дсказка</translation>
    </message>
    <message>
        <source>Move &amp;Numbers</source>
        <translation>&amp;Номера ходов</translation>
    </message>
    <message>
        <source>Mark &amp;Threats</source>
        <translation>Отмечать у&amp;грозы</translation>
    </message>
    <message>
        <source>Anal&amp;yse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>Lost turns</source>
        <translation>Пропуски</translation>
    </message>
</context>
<context>
    <name>GomokuForm</name>
    <message>
        <source>Black may play a &amp;forbidden point, and loses by it</source>
        <translation>Чёрные могут сделать &amp;фол и проиграть</translation>
    </message>
    <message>
        <source>&amp;Limit each turn to</source>
        <translation>&amp;Лимит на ход</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>Seconds for each turn</source>
        <translation>Секунд на каждый ход</translation>
    </message>
    <message>
        <source>Show move &amp;numbers</source>
        <translation>Показывать &amp;номера ходов</translation>
    </message>
    <message>
        <source>&amp;Mark open threes and fours</source>
        <translation>&amp;Отмечать открытые тройки и четвёрки</translation>
    </message>
    <message>
        <source>Master &amp;thinks on your time too</source>
        <translation>&amp;Мастер думает и во время вашего хода</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>&amp;Соперник</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Цвет</translation>
    </message>
    <message>
        <source>&amp;Rule</source>
        <translation>&amp;Правила</translation>
    </message>
    <message>
        <source>O&amp;pening</source>
        <translation>&amp;Дебют</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Высота</translation>
    </message>
    <message>
        <source>&amp;Increment</source>
        <translation>До&amp;бавка</translation>
    </message>
    <message>
        <source>Or a &amp;game clock of</source>
        <translation>Или &amp;часы на партию</translation>
    </message>
    <message>
        <source> min</source>
        <translation> мин</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Минут каждому игроку</translation>
    </message>
</context>
<context>
    <name>GomokuHinter</name>
    <message>
        <source>Play It (H)</source>
        <translation>Сыграть (H)</translation>
    </message>
</context>
<context>
    <name>GomokuPanel</name>
    <message>
        <source>Hurry! Seconds left: {0}</source>
        <translation>Скорее! Осталось секунд: {0}</translation>
    </message>
</context>
<context>
    <name>GomokuReviewWording</name>
    <message>
        <source>A mistake was made here. Find a win, or else any move that holds.</source>
        <translation>Здесь была ошибка. Найдите выигрыш, а если его нет — любой ход, который держит позицию.</translation>
    </message>
    <message>
        <source>{0}: blunders {1}, mistakes {2}, inaccuracies {3}.</source>
        <translation>{0}: зевков — {1}, ошибок — {2}, неточностей — {3}.</translation>
    </message>
</context>
<context>
    <name>GomokuScene</name>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>разрешено</translation>
    </message>
    <message>
        <source>on offer</source>
        <translation>предложен</translation>
    </message>
    <message>
        <source>symmetrical to an offer</source>
        <translation>симметричен предложенному</translation>
    </message>
    <message>
        <source>forbidden</source>
        <translation>фол</translation>
    </message>
    <message>
        <source>{0} plays {1}</source>
        <translation>{0}: ход {1}</translation>
    </message>
    <message>
        <source>{0} is taken</source>
        <extracomment>A player has chosen the colour {0}.</extracomment>
        <translation>Выбран цвет: {0}</translation>
    </message>
    <message>
        <source>Two more stones are to be placed</source>
        <translation>Нужно поставить ещё два камня</translation>
    </message>
    <message>
        <source>Fifth moves to offer: {0}</source>
        <translation>Альтернатив пятого хода: {0}</translation>
    </message>
    <message>
        <source>{0} is offered</source>
        <translation>Предложен ход {0}</translation>
    </message>
    <message>
        <source>{0} passes</source>
        <translation>{0}: пас</translation>
    </message>
    <message>
        <source>{0} is taken back</source>
        <translation>Ход {0} отменён</translation>
    </message>
    <message>
        <source>{0} is occupied. {1}, choose an empty point.</source>
        <translation>Пункт {0} занят. {1}, выберите свободный.</translation>
    </message>
    <message>
        <source>{0} is on offer already.</source>
        <translation>Ход {0} уже предложен.</translation>
    </message>
    <message>
        <source>{0} is symmetrical to a move that is on offer.</source>
        <translation>Ход {0} симметричен уже предложенному.</translation>
    </message>
    <message>
        <source>{0} is outside the marked square.</source>
        <translation>Пункт {0} — вне отмеченного квадрата.</translation>
    </message>
    <message>
        <source>{0} is not on offer. Choose one of the ringed stones.</source>
        <translation>Ход {0} не предлагался. Выберите один из обведённых камней.</translation>
    </message>
</context>
<context>
    <name>GomokuStatistics</name>
    <message>
        <source>Your Gomoku results will appear here.</source>
        <translation>Здесь появятся ваши результаты в гомоку.</translation>
    </message>
    <message>
        <source>Scores between players</source>
        <translation>Счёт личных встреч</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Победы чёрных</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Победы белых</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Won, assisted</source>
        <translation>Победы с помощью</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончено</translation>
    </message>
    <message>
        <source>Games: {0}</source>
        <translation>Партий: {0}</translation>
    </message>
</context>
<context>
    <name>Headlines</name>
    <message>
        <source>{0} wins</source>
        <extracomment>Here and below, {0} is a person&apos;s name.</extracomment>
        <translation>Победа: {0}</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>Победил компьютер</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>Ходов не осталось.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>{0} to move</source>
        <translation>Ход: {0}</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Победа чёрных</translation>
    </message>
    <message>
        <source>White wins</source>
        <translation>Победа белых</translation>
    </message>
    <message>
        <source>Both players passed.</source>
        <translation>Оба игрока спасовали.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Игроки согласились на ничью.</translation>
    </message>
    <message>
        <source>Every empty point is forbidden to Black.</source>
        <translation>Любой свободный пункт — фол для чёрных.</translation>
    </message>
    <message>
        <source>The board is full, and neither player made five in a row.</source>
        <translation>Доска заполнена, а пятёрку никто не построил.</translation>
    </message>
    <message>
        <source>Black made six or more in a row, which Renju forbids, and so loses.</source>
        <translation>Чёрные построили длинный ряд. В рэндзю это фол, и они проигрывают.</translation>
    </message>
    <message>
        <source>Black made two fours at once, which Renju forbids, and so loses.</source>
        <translation>Чёрные поставили вилку 4-4. В рэндзю это фол, и они проигрывают.</translation>
    </message>
    <message>
        <source>Black made two open threes at once, which Renju forbids, and so loses.</source>
        <translation>Чёрные поставили вилку 3-3. В рэндзю это фол, и они проигрывают.</translation>
    </message>
    <message numerus="yes">
        <source>{0} made {1} in a row in %n moves.</source>
        <extracomment>{1} is the row&apos;s length.</extracomment>
        <translation>
            <numerusform>{0}: {1} в ряд за %n ход.</numerusform>
            <numerusform>{0}: {1} в ряд за %n хода.</numerusform>
            <numerusform>{0}: {1} в ряд за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Black made {1} in a row in %n moves.</source>
        <translation>
            <numerusform>Чёрные построили {1} в ряд за %n ход.</numerusform>
            <numerusform>Чёрные построили {1} в ряд за %n хода.</numerusform>
            <numerusform>Чёрные построили {1} в ряд за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>White made {1} in a row in %n moves.</source>
        <translation>
            <numerusform>Белые построили {1} в ряд за %n ход.</numerusform>
            <numerusform>Белые построили {1} в ряд за %n хода.</numerusform>
            <numerusform>Белые построили {1} в ряд за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} resigned.</source>
        <translation>{0}: партия сдана.</translation>
    </message>
    <message>
        <source>Black resigned.</source>
        <translation>Чёрные сдались.</translation>
    </message>
    <message>
        <source>White resigned.</source>
        <translation>Белые сдались.</translation>
    </message>
    <message>
        <source>{0} ran out of time.</source>
        <translation>{0}: время вышло.</translation>
    </message>
    <message>
        <source>Black ran out of time.</source>
        <translation>У чёрных вышло время.</translation>
    </message>
    <message>
        <source>White ran out of time.</source>
        <translation>У белых вышло время.</translation>
    </message>
    <message>
        <source>{0} played on a forbidden point.</source>
        <extracomment>{0} is a person&apos;s name, or else Black.</extracomment>
        <translation>{0}: фол.</translation>
    </message>
    <message>
        <source>{0} loses.</source>
        <translation>{0}: поражение.</translation>
    </message>
    <message>
        <source>Black loses.</source>
        <translation>Чёрные проиграли.</translation>
    </message>
    <message>
        <source>White loses.</source>
        <translation>Белые проиграли.</translation>
    </message>
    <message>
        <source>Swap2 opening</source>
        <translation>Дебют Swap2</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Ваш выбор</translation>
    </message>
    <message>
        <source>{0} chooses</source>
        <translation>Выбор: {0}</translation>
    </message>
    <message>
        <source>Black chooses</source>
        <translation>Выбор за чёрными</translation>
    </message>
    <message>
        <source>White chooses</source>
        <translation>Выбор за белыми</translation>
    </message>
    <message>
        <source>Place two black stones and a white one. Keep it even: the other side chooses.</source>
        <translation>Поставьте два чёрных камня и один белый. Держите равенство: выбирает соперник.</translation>
    </message>
    <message>
        <source>Take a colour, or add two stones and let the other side choose. White is next.</source>
        <translation>Выберите цвет или добавьте два камня и отдайте выбор сопернику. Далее ход белых.</translation>
    </message>
    <message>
        <source>Place a white stone and a black one. Keep it even: the other side chooses.</source>
        <translation>Поставьте белый камень и чёрный. Держите равенство: выбирает соперник.</translation>
    </message>
    <message>
        <source>Take a colour. White is next.</source>
        <translation>Выберите цвет. Далее ход белых.</translation>
    </message>
    <message>
        <source>You have Black. Take White, or keep Black and place the fifth stone, after which the other side may swap. Or offer ten fifth moves, of which White keeps one.</source>
        <translation>У вас чёрные. Возьмите белые или поставьте пятый камень за чёрных, после чего соперник сможет сменить цвет. Либо предложите десять пятых ходов, и белые оставят один.</translation>
    </message>
    <message>
        <source>Say how many fifth moves Black has to offer. The other side may then swap.</source>
        <translation>Объявите, сколько альтернатив пятого хода предложат чёрные. Затем соперник сможет сменить цвет.</translation>
    </message>
    <message>
        <source>Offer fifth move {0} of {1}. No two may be symmetrical, and White keeps one.</source>
        <translation>Предложите пятый ход: {0} из {1}. Симметричные ходы не допускаются; белые оставят один.</translation>
    </message>
    <message>
        <source>Keep one of the fifth moves on offer, and then play the sixth.</source>
        <translation>Оставьте один из предложенных пятых ходов и сделайте шестой.</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}. {1}</translation>
    </message>
    <message>
        <source>Place the first stone in the centre.</source>
        <translation>Поставьте первый камень в центр.</translation>
    </message>
    <message>
        <source>Place the fourth stone anywhere.</source>
        <translation>Поставьте четвёртый камень куда угодно.</translation>
    </message>
    <message>
        <source>Place a black stone within the central {0}×{0} points.</source>
        <translation>Поставьте чёрный камень в центральном квадрате {0}×{0}.</translation>
    </message>
    <message>
        <source>Place a white stone within the central {0}×{0} points.</source>
        <translation>Поставьте белый камень в центральном квадрате {0}×{0}.</translation>
    </message>
    <message>
        <source>You have White. Keep it, or swap and take Black.</source>
        <translation>У вас белые. Оставьте их или смените цвет на чёрный.</translation>
    </message>
    <message>
        <source>You have Black. Keep it, or swap and take White.</source>
        <translation>У вас чёрные. Оставьте их или смените цвет на белый.</translation>
    </message>
    <message>
        <source>Fifth moves that Black has to offer: {0}.</source>
        <translation>Альтернатив пятого хода у чёрных: {0}.</translation>
    </message>
</context>
<context>
    <name>HintWording</name>
    <message>
        <source>Look at your marked stones. What can one more make of them?</source>
        <translation>Посмотрите на свои отмеченные камни. Что даст ещё один?</translation>
    </message>
    <message>
        <source>You have a forced win. It starts quietly, near the marked stone.</source>
        <translation>У вас форсированный выигрыш. Он начинается с тихого хода рядом с отмеченным камнем.</translation>
    </message>
    <message>
        <source>Makes five</source>
        <extracomment>{0} is a point, such as H8.</extracomment>
        <translation>Пятёрка</translation>
    </message>
    <message>
        <source>{0} makes five.</source>
        <translation>{0} даёт пятёрку.</translation>
    </message>
    <message>
        <source>A forced win</source>
        <translation>Есть выигрыш</translation>
    </message>
    <message numerus="yes">
        <source>{0} wins within %n moves, against any defence.</source>
        <extracomment>{0} is a point, such as H8.</extracomment>
        <translation>
            <numerusform>{0} выигрывает при любой защите максимум за %n ход.</numerusform>
            <numerusform>{0} выигрывает при любой защите максимум за %n хода.</numerusform>
            <numerusform>{0} выигрывает при любой защите максимум за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can win</source>
        <translation>Можно выиграть</translation>
    </message>
    <message>
        <source>The marked stones are a four: one more makes five.</source>
        <translation>Отмеченные камни — четвёрка: ещё один даст пятёрку.</translation>
    </message>
    <message>
        <source>Blocks a four</source>
        <translation>Закрытие четвёрки</translation>
    </message>
    <message>
        <source>{0} blocks the four. Any other move loses at once.</source>
        <translation>{0} закрывает четвёрку. Любой другой ход сразу проигрывает.</translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>Защиты нет</translation>
    </message>
    <message>
        <source>The block is a forbidden point, so no move stops the five.</source>
        <translation>Закрыть можно только фолом, так что пятёрку не остановить.</translation>
    </message>
    <message>
        <source>{0} blocks it, but your opponent can still force a win.</source>
        <translation>{0} закрывает её, но соперник всё равно выигрывает форсированно.</translation>
    </message>
    <message>
        <source>You are threatened</source>
        <translation>Вам угрожают</translation>
    </message>
    <message>
        <source>No forced win is in sight. The engine would play near the marked stone.</source>
        <translation>Форсированного выигрыша не видно. Движок сыграл бы рядом с отмеченным камнем.</translation>
    </message>
    <message>
        <source>The engine likes {0} best. That is an estimate, and no proof.</source>
        <translation>Движок предпочитает {0}. Это оценка, а не доказательство.</translation>
    </message>
    <message>
        <source>The engine&apos;s judgement</source>
        <translation>Оценка движка</translation>
    </message>
    <message>
        <source>A free move</source>
        <translation>Свободный ход</translation>
    </message>
    <message>
        <source>The marked stones are an open three.</source>
        <translation>Отмеченные камни — открытая тройка.</translation>
    </message>
    <message numerus="yes">
        <source>{0} threatens to win within %n moves, starting at {1}.</source>
        <translation>
            <numerusform>{0} грозят выиграть максимум за %n ход, начав с {1}.</numerusform>
            <numerusform>{0} грозят выиграть максимум за %n хода, начав с {1}.</numerusform>
            <numerusform>{0} грозят выиграть максимум за %n ходов, начав с {1}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move loses by force. The engine would try {0}.</source>
        <translation>Любой ход форсированно проигрывает. Движок попробовал бы {0}.</translation>
    </message>
    <message>
        <source>Every other move loses by force.</source>
        <translation>Все остальные ходы форсированно проигрывают.</translation>
    </message>
    <message>
        <source>Play a four of your own first ({0}), and defend after its block.</source>
        <translation>Сначала дайте шах ({0}), а после закрытия защищайтесь.</translation>
    </message>
    <message>
        <source>The engine would try {0}.</source>
        <translation>Движок попробовал бы {0}.</translation>
    </message>
    <message>
        <source>Only a four helps</source>
        <translation>Спасает только шах</translation>
    </message>
    <message>
        <source>A four of your own ({0}) only puts the threat off.</source>
        <translation>Ваш шах ({0}) лишь отсрочит угрозу.</translation>
    </message>
    <message>
        <source>The engine likes {0} best.</source>
        <translation>Движок предпочитает {0}.</translation>
    </message>
    <message>
        <source>{0} is the one defence.</source>
        <translation>{0} — единственная защита.</translation>
    </message>
    <message>
        <source>No forced win is found after these defences: {0}.</source>
        <translation>После этих защит форсированный выигрыш не найден: {0}.</translation>
    </message>
    <message>
        <source>No forced win is found after a move on any of the ringed points.</source>
        <translation>После хода в любой из обведённых пунктов форсированный выигрыш не найден.</translation>
    </message>
    <message>
        <source>How to defend</source>
        <translation>Как защититься</translation>
    </message>
</context>
<context>
    <name>Hinter</name>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Explain (H)</source>
        <translation>Объяснить (H)</translation>
    </message>
    <message>
        <source>Go On (H)</source>
        <translation>Дальше (H)</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>History: {0}</source>
        <translation>История: {0}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>{0} statistics</source>
        <translation>{0}: статистика</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Исследования</translation>
    </message>
</context>
<context>
    <name>HistoryTab</name>
    <message>
        <source>No games can be shown: {0}</source>
        <translation>Не удаётся показать партии: {0}</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Start a Sprint</source>
        <translation>Начать спринт</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Solve It</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Чтение файла…</translation>
    </message>
    <message>
        <source>Each puzzle is proven, and chosen so that you solve about three in four.</source>
        <translation>Все решения доказаны, а задачи подобраны так, чтобы вы решали примерно три из четырёх.</translation>
    </message>
    <message>
        <source>How many puzzles can you solve in three minutes?</source>
        <translation>Сколько задач вы решите за три минуты?</translation>
    </message>
    <message>
        <source>Your best: {0}.</source>
        <translation>Ваш рекорд: {0}.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>All themes</source>
        <translation>Все темы</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Все правила</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Solve Puzzles</source>
        <translation>Решать задачи</translation>
    </message>
    <message>
        <source>Open Your Own…</source>
        <translation>Открыть свои…</translation>
    </message>
    <message>
        <source>Due now: {0}.</source>
        <translation>Пора повторить: {0}.</translation>
    </message>
    <message>
        <source>Nothing is due until {0}, {1}.</source>
        <extracomment>{0} is a day, and {1} a time.</extracomment>
        <translation>Следующее повторение: {0}, {1}.</translation>
    </message>
    <message>
        <source>What you get wrong in games and puzzles comes back here.</source>
        <translation>Сюда возвращаются ваши ошибки из партий и задач.</translation>
    </message>
    <message>
        <source>Learnt: {0}.</source>
        <translation>Усвоено: {0}.</translation>
    </message>
    <message>
        <source>Solved. There is a new one tomorrow.</source>
        <translation>Решена. Завтра будет новая.</translation>
    </message>
    <message>
        <source>Missed. There is a new one tomorrow.</source>
        <translation>Не решена. Завтра будет новая.</translation>
    </message>
    <message>
        <source>The same for everyone, and new each day.</source>
        <translation>Одна на всех, каждый день новая.</translation>
    </message>
    <message>
        <source>Days in a row: {0}.</source>
        <translation>Дней подряд: {0}.</translation>
    </message>
    <message>
        <source>Open Problems</source>
        <translation>Открыть задачи</translation>
    </message>
    <message>
        <source>{0} could not be opened: {1}.</source>
        <translation>Не удалось открыть {0}: {1}.</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>Your unfinished game is damaged, and could not be resumed.</source>
        <translation>Неоконченная партия повреждена, и продолжить её не удалось.</translation>
    </message>
    <message>
        <source>The new board starts with your next game.</source>
        <translation>Новые параметры вступят в силу со следующей партии.</translation>
    </message>
    <message>
        <source>This is a new, assisted game. The old one stays in History.</source>
        <translation>Это новая партия, она считается сыгранной с помощью. Прежняя осталась в «Истории».</translation>
    </message>
</context>
<context>
    <name>HowToPlayDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Take the First &amp;Lesson</source>
        <translation>Пройти первый &amp;урок</translation>
    </message>
    <message>
        <source>&lt;table&gt;&lt;tr&gt;&lt;th&gt;Arrows&lt;/th&gt;&lt;td&gt;Move the cursor; with Shift, five cells at a time&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Space, Enter&lt;/th&gt;&lt;td&gt;Play at the cursor&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;P&lt;/th&gt;&lt;td&gt;Pause and resume&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+N, F2&lt;/th&gt;&lt;td&gt;New game&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+1, Ctrl+2&lt;/th&gt;&lt;td&gt;Switch games; both stay as they are&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+3&lt;/th&gt;&lt;td&gt;History. Enter replays the chosen game&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+4&lt;/th&gt;&lt;td&gt;Learn: lessons, puzzles, and what to work on&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+O, Ctrl+S&lt;/th&gt;&lt;td&gt;Open a saved game; save this one&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H, R&lt;/th&gt;&lt;td&gt;Hint; review a finished game&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Space, Left, Right&lt;/th&gt;&lt;td&gt;In a replay: play or pause, and step&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+arrows&lt;/th&gt;&lt;td&gt;In a replay or a review: move the cursor&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Page Up, Page Down&lt;/th&gt;&lt;td&gt;Scroll the side column or the statistics&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Plus, Ctrl+Minus&lt;/th&gt;&lt;td&gt;Zoom; so does Ctrl with the wheel&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+0&lt;/th&gt;&lt;td&gt;Fit the whole board in the window&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+drag&lt;/th&gt;&lt;td&gt;Pan a zoomed board; so does the wheel&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Comma&lt;/th&gt;&lt;td&gt;Settings&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Q&lt;/th&gt;&lt;td&gt;Exit&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</source>
        <translation>&lt;table&gt;&lt;tr&gt;&lt;th&gt;Стрелки&lt;/th&gt;&lt;td&gt;Двигать курсор; с Shift — на пять клеток&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Пробел, Enter&lt;/th&gt;&lt;td&gt;Сделать ход под курсором&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;P&lt;/th&gt;&lt;td&gt;Пауза и продолжение&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+N, F2&lt;/th&gt;&lt;td&gt;Новая игра&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+1, Ctrl+2&lt;/th&gt;&lt;td&gt;Переключить игру; обе партии сохраняются&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+3&lt;/th&gt;&lt;td&gt;История. Enter — просмотр выбранной партии&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+4&lt;/th&gt;&lt;td&gt;Обучение: уроки, задачи и над чем работать&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+O, Ctrl+S&lt;/th&gt;&lt;td&gt;Открыть партию; сохранить текущую&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;H, R&lt;/th&gt;&lt;td&gt;Подсказка; разбор сыгранной партии&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Пробел, ←, →&lt;/th&gt;&lt;td&gt;При просмотре: пуск или пауза, шаг назад и вперёд&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Shift+стрелки&lt;/th&gt;&lt;td&gt;При просмотре и разборе: двигать курсор&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Page Up, Page Down&lt;/th&gt;&lt;td&gt;Прокрутить боковую панель или статистику&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+плюс, Ctrl+минус&lt;/th&gt;&lt;td&gt;Масштаб; также Ctrl и колесо мыши&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+0&lt;/th&gt;&lt;td&gt;Вписать всё поле в окно&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+перетаскивание&lt;/th&gt;&lt;td&gt;Сдвинуть увеличенное поле; также колесо мыши&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+запятая&lt;/th&gt;&lt;td&gt;Настройки&lt;/td&gt;&lt;/tr&gt;&lt;tr&gt;&lt;th&gt;Ctrl+Q&lt;/th&gt;&lt;td&gt;Выход&lt;/td&gt;&lt;/tr&gt;&lt;/table&gt;</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>The games in “{0}” will be added to History. They count in your statistics and in Learn only if they are your own.</source>
        <translation>Партии из «{0}» будут добавлены в «Историю». В статистике и «Обучении» учитываются только ваши собственные.</translation>
    </message>
    <message>
        <source>These are &amp;my own games</source>
        <translation>Это &amp;мои партии</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импортировать</translation>
    </message>
    <message>
        <source>If you cancel, the games added so far are kept.</source>
        <translation>При отмене уже добавленные партии останутся.</translation>
    </message>
    <message>
        <source>Games added: {0:,}. Already in History: {1:,}. Files not read: {2:,}.</source>
        <translation>Добавлено партий: {0:,}. Уже были в «Истории»: {1:,}. Не прочитано файлов: {2:,}.</translation>
    </message>
    <message>
        <source>The import stopped: {0}</source>
        <translation>Импорт прерван: {0}</translation>
    </message>
</context>
<context>
    <name>LadderCard</name>
    <message>
        <source>Your step</source>
        <translation>Ваша ступень</translation>
    </message>
    <message>
        <source>You stand at step {0} of {1}</source>
        <translation>Вы на ступени {0} из {1}</translation>
    </message>
    <message>
        <source>The game was assisted, so you stay at step {0}.</source>
        <translation>Вы играли с помощью и остаётесь на ступени {0}.</translation>
    </message>
    <message>
        <source>You move up to step {0}.</source>
        <translation>Вы поднимаетесь на ступень {0}.</translation>
    </message>
    <message>
        <source>Your next game is at step {0}.</source>
        <translation>Следующая партия — на ступени {0}.</translation>
    </message>
    <message>
        <source>You stay at step {0}.</source>
        <translation>Вы остаётесь на ступени {0}.</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>{0} progress</source>
        <translation>{0}: успехи</translation>
    </message>
    <message>
        <source>Looking through your games for mistakes…</source>
        <translation>Поиск ошибок в ваших партиях…</translation>
    </message>
    <message>
        <source>Learn: {0}</source>
        <translation>Обучение: {0}</translation>
    </message>
    <message>
        <source>No mistake is due. Only those of your own games come back.</source>
        <translation>Повторять пока нечего. Возвращаются только ошибки из ваших партий.</translation>
    </message>
    <message>
        <source>Your games cannot be searched: {0}</source>
        <translation>Не удаётся проверить ваши партии: {0}</translation>
    </message>
</context>
<context>
    <name>LearningOffer</name>
    <message>
        <source>Practise Mistakes</source>
        <translation>Работа над ошибками</translation>
    </message>
    <message>
        <source>Drill: {0}</source>
        <translation>Тренировка: {0}</translation>
    </message>
    <message>
        <source>Lesson: {0}</source>
        <translation>Урок: {0}</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Done</source>
        <translation>Пройден</translation>
    </message>
    <message>
        <source>New here? Begin with the first.</source>
        <translation>Вы здесь впервые? Начните с первого.</translation>
    </message>
    <message>
        <source>Done: {0} of {1}.</source>
        <translation>Пройдено: {0} из {1}.</translation>
    </message>
</context>
<context>
    <name>LessonRun</name>
    <message>
        <source>&amp;Drill This</source>
        <translation>&amp;Тренировка</translation>
    </message>
    <message>
        <source>Task {0} of {1}</source>
        <translation>Задание {0} из {1}</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Далее</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>Следующий &amp;урок</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Готово</translation>
    </message>
</context>
<context>
    <name>LicenceTab</name>
    <message>
        <source>Part</source>
        <translation>Компонент</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Лицензия</translation>
    </message>
</context>
<context>
    <name>LineGuide</name>
    <message>
        <source>P&amp;layed</source>
        <extracomment>The move that was played, beside the Better one.</extracomment>
        <translation>В пар&amp;тии</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Show what the move played leads to (P)</source>
        <translation>Показать, к чему ведёт сделанный ход (P)</translation>
    </message>
    <message>
        <source>Show what the better move leads to (B)</source>
        <translation>Показать, к чему ведёт лучший ход (B)</translation>
    </message>
    <message>
        <source>Try a &amp;Defence</source>
        <translation>Своя за&amp;щита</translation>
    </message>
    <message>
        <source>Finding the answer…</source>
        <translation>Поиск ответа…</translation>
    </message>
    <message>
        <source>The numbers show what the engine expects. That is no proof.</source>
        <translation>Номера показывают, чего ожидает движок. Это не доказательство.</translation>
    </message>
    <message>
        <source>Whole line</source>
        <translation>Весь вариант</translation>
    </message>
    <message>
        <source>Your move: place a stone for {0}.</source>
        <translation>Ваш ход: {0}. Поставьте камень.</translation>
    </message>
    <message>
        <source>Step {0} of {1}</source>
        <translation>Шаг {0} из {1}</translation>
    </message>
    <message>
        <source>{0} is taken in this line.</source>
        <translation>В этом варианте пункт {0} занят.</translation>
    </message>
    <message>
        <source>{0} is forbidden to Black in this line.</source>
        <translation>В этом варианте {0} — фол для чёрных.</translation>
    </message>
    <message>
        <source>The answer to that defence takes too long to find.</source>
        <translation>Ответ на эту защиту искать слишком долго.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>New Stu&amp;dy</source>
        <translation>Новое иссле&amp;дование</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>Sa&amp;ve As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Import &amp;File…</source>
        <translation>Импорт &amp;файла…</translation>
    </message>
    <message>
        <source>&amp;Import Folder…</source>
        <translation>Импорт &amp;папки…</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Копировать как &amp;текст</translation>
    </message>
    <message>
        <source>Pas&amp;te a Game</source>
        <translation>&amp;Вставить партию</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Н&amp;астройки…</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About boardgames</source>
        <translation>&amp;О программе boardgames</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>О&amp;бучение</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Н&amp;едавние</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <extracomment>The menu of what can be done on the page.</extracomment>
        <translation>&amp;Действия</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Files that you open will appear here</source>
        <translation>Здесь появятся открытые вами файлы</translation>
    </message>
    <message>
        <source>Your settings hold until you exit, but could not be saved to {0}</source>
        <translation>Настройки действуют до выхода, но сохранить их в {0} не удалось</translation>
    </message>
</context>
<context>
    <name>MinesweeperControls</name>
    <message>
        <source>&amp;Hint</source>
        <translation>По&amp;дсказка</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Шансы</translation>
    </message>
    <message>
        <source>Show each cell&apos;s chance of a mine (O)</source>
        <translation>Показать вероятность мины в каждой клетке (O)</translation>
    </message>
    <message>
        <source>Re&amp;try</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>Start a game on another board</source>
        <translation>Начать партию на другом поле</translation>
    </message>
    <message>
        <source>Position E&amp;ditor</source>
        <translation>Реда&amp;ктор позиции</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>&amp;Счётчики</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>По&amp;ле</translation>
    </message>
    <message>
        <source>&amp;No Guessing</source>
        <translation>&amp;Без угадывания</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>&amp;Своё поле…</translation>
    </message>
    <message>
        <source>The same mines again. You began at the outlined cell.</source>
        <translation>Мины те же. Вы начинали с клетки в рамке.</translation>
    </message>
</context>
<context>
    <name>MinesweeperForm</name>
    <message>
        <source>Custom</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>Random, may need a guess</source>
        <translation>Случайная, возможно угадывание</translation>
    </message>
    <message>
        <source>The first click &amp;opens an area</source>
        <translation>Первый клик &amp;открывает область</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Поле</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Высота</translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation>&amp;Мины</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Сложность</translation>
    </message>
    <message>
        <source>&amp;Layout</source>
        <translation>&amp;Расстановка</translation>
    </message>
</context>
<context>
    <name>MinesweeperHinter</name>
    <message>
        <source>Open any cell: your first click is always safe.</source>
        <translation>Откройте любую клетку: первый клик всегда безопасен.</translation>
    </message>
    <message>
        <source>Go to the Cell (H)</source>
        <translation>К клетке (H)</translation>
    </message>
    <message>
        <source>Open the Cell (H)</source>
        <translation>Открыть клетку (H)</translation>
    </message>
    <message>
        <source>A hint takes no risk for you. Open the cell yourself.</source>
        <translation>Подсказка за вас не рискует. Откройте клетку сами.</translation>
    </message>
</context>
<context>
    <name>MinesweeperPanel</name>
    <message>
        <source>Mines left</source>
        <translation>Осталось мин</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Cleared</source>
        <extracomment>Labels the share of the safe cells that are open.</extracomment>
        <translation>Открыто</translation>
    </message>
    <message>
        <source>You cleared the board in {seconds:.2f} seconds.</source>
        <translation>Вы прошли поле за {seconds:.2f} с.</translation>
    </message>
    <message>
        <source>You cleared {0} of {1} cells in {seconds:.2f} seconds.</source>
        <translation>За {seconds:.2f} с открыто клеток: {0} из {1}.</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} из {1}</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>Every safe cell is open.</source>
        <translation>Все безопасные клетки открыты.</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Вы проиграли</translation>
    </message>
    <message>
        <source>The red tile is the mine you hit.</source>
        <translation>Вы подорвались на красной клетке.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The clock is stopped.</source>
        <translation>Часы остановлены.</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>Идёт игра</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Начинайте</translation>
    </message>
    <message>
        <source>This board needs no guess.</source>
        <translation>Это поле без угадывания.</translation>
    </message>
    <message>
        <source>Flagging is off.</source>
        <translation>Флаги отключены.</translation>
    </message>
    <message>
        <source>Right-click flags a mine.</source>
        <translation>Правый клик ставит флаг.</translation>
    </message>
    <message>
        <source>Your first click is always safe.</source>
        <translation>Первый клик всегда безопасен.</translation>
    </message>
</context>
<context>
    <name>MinesweeperProjector</name>
    <message>
        <source>P&amp;ath</source>
        <translation>&amp;Путь</translation>
    </message>
    <message>
        <source>&amp;Counters</source>
        <translation>&amp;Счётчики</translation>
    </message>
</context>
<context>
    <name>MinesweeperScene</name>
    <message>
        <source>hidden</source>
        <translation>закрыта</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>флаг</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак вопроса</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>the mine that was hit</source>
        <translation>взорвавшаяся мина</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флаг</translation>
    </message>
    <message>
        <source>Column {0}, row {1}: {2}, {3}% risk</source>
        <translation>Столбец {0}, ряд {1}: {2}, риск {3}%</translation>
    </message>
    <message>
        <source>Column {0}, row {1}: {2}</source>
        <translation>Столбец {0}, ряд {1}: {2}</translation>
    </message>
    <message>
        <source>Cells opened: {0}</source>
        <translation>Открыто клеток: {0}</translation>
    </message>
</context>
<context>
    <name>MinesweeperStatistics</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>All wins</source>
        <translation>Все победы</translation>
    </message>
    <message>
        <source>Wins with flags</source>
        <translation>Победы с флагами</translation>
    </message>
    <message>
        <source>No-flag wins</source>
        <translation>Победы без флагов</translation>
    </message>
    <message>
        <source>Records of</source>
        <translation>Вид рекордов</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% побед</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Mean 3BV</source>
        <translation>Среднее 3BV</translation>
    </message>
    <message>
        <source>Best 3BV/s</source>
        <translation>Лучшее 3BV/с</translation>
    </message>
    <message>
        <source>Best efficiency</source>
        <translation>Лучшая эффект.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Chart of</source>
        <translation>Показатель на графике</translation>
    </message>
    <message>
        <source>Your wins will appear here.</source>
        <translation>Здесь появятся ваши победы.</translation>
    </message>
    <message>
        <source>Latest wins</source>
        <translation>Последние победы</translation>
    </message>
    <message>
        <source>Times by 3BV</source>
        <translation>Время по 3BV</translation>
    </message>
    <message>
        <source>A bar runs from the best time to the worst, with a dot at the mean.</source>
        <translation>Полоса идёт от лучшего времени к худшему, точка — среднее.</translation>
    </message>
    <message>
        <source>Your Minesweeper results will appear here.</source>
        <translation>Здесь появятся ваши результаты в сапёре.</translation>
    </message>
    <message>
        <source>Assisted games, left out: {0}</source>
        <translation>Не учтено партий с помощью: {0}</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Your best wins will appear here.</source>
        <translation>Здесь появятся ваши лучшие победы.</translation>
    </message>
</context>
<context>
    <name>MistakeRun</name>
    <message>
        <source>Solved at the first try: {0} of {1}.</source>
        <translation>Решено с первой попытки: {0} из {1}.</translation>
    </message>
    <message>
        <source>Each position comes back when you are about to forget it.</source>
        <translation>Каждая позиция вернётся, когда вы начнёте её забывать.</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Всё пройдено</translation>
    </message>
    <message>
        <source>{0} of {1}, from a puzzle.</source>
        <translation>{0} из {1}, из задачи.</translation>
    </message>
    <message>
        <source>{0} of {1}, from one of your games.</source>
        <translation>{0} из {1}, из вашей партии.</translation>
    </message>
    <message>
        <source>Theme: {0}.</source>
        <translation>Тема: {0}.</translation>
    </message>
    <message>
        <source>This position will come back soon.</source>
        <translation>Эта позиция скоро вернётся.</translation>
    </message>
</context>
<context>
    <name>MouseFields</name>
    <message>
        <source>Fixed cell &amp;size</source>
        <translation>Постоянный размер &amp;клетки</translation>
    </message>
    <message>
        <source>The window fits itself to the board, not the reverse</source>
        <translation>Окно подстраивается под поле, а не наоборот</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пкс</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Размер клетки</translation>
    </message>
    <message>
        <source>Left click or both buttons</source>
        <translation>Левой или обеими кнопками</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Левой кнопкой</translation>
    </message>
    <message>
        <source>Both buttons</source>
        <translation>Обеими кнопками</translation>
    </message>
    <message>
        <source>&amp;Chord with</source>
        <translation>Аккор&amp;д</translation>
    </message>
    <message>
        <source>A right-click sets a &amp;flag</source>
        <translation>Правый клик ставит &amp;флаг</translation>
    </message>
    <message>
        <source>A second right-click sets a &amp;question mark</source>
        <translation>Второй правый клик ставит з&amp;нак вопроса</translation>
    </message>
    <message>
        <source>Keys act on the cell under the &amp;pointer</source>
        <translation>Клавиши действуют на клетку под &amp;указателем</translation>
    </message>
    <message>
        <source>Show the cou&amp;nters</source>
        <translation>Показывать с&amp;чётчики</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>and {0} more</source>
        <translation>и ещё {0}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Пас</translation>
    </message>
</context>
<context>
    <name>MoveWording</name>
    <message>
        <source>The moves of a set opening get no grade.</source>
        <translation>Ходы заданного дебюта не оцениваются.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>In the game, {0} let that chance go.</source>
        <translation>{0} в партии упустили этот шанс.</translation>
    </message>
    <message>
        <source>There is a forced win to find.</source>
        <translation>Здесь есть форсированный выигрыш.</translation>
    </message>
    <message>
        <source>That holds</source>
        <translation>Защита держит</translation>
    </message>
    <message>
        <source>No defence</source>
        <translation>Защиты нет</translation>
    </message>
    <message>
        <source>Far behind</source>
        <translation>Тяжёлая позиция</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Неточность</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Зевок</translation>
    </message>
    <message>
        <source>{0} cannot be kept from making five.</source>
        <translation>{0} неизбежно построят пятёрку.</translation>
    </message>
    <message numerus="yes">
        <source>{0} can force a win within %n more moves.</source>
        <translation>
            <numerusform>{0} форсированно выигрывают ещё максимум за %n ход.</numerusform>
            <numerusform>{0} форсированно выигрывают ещё максимум за %n хода.</numerusform>
            <numerusform>{0} форсированно выигрывают ещё максимум за %n ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} could now force a win within %n moves.</source>
        <translation>
            <numerusform>{0} теперь могли форсированно выиграть максимум за %n ход.</numerusform>
            <numerusform>{0} теперь могли форсированно выиграть максимум за %n хода.</numerusform>
            <numerusform>{0} теперь могли форсированно выиграть максимум за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} could now make five.</source>
        <translation>{0} теперь могли построить пятёрку.</translation>
    </message>
    <message numerus="yes">
        <source>{0} can still force a win, within %n moves.</source>
        <translation>
            <numerusform>{0} по-прежнему форсированно выигрывают, максимум за %n ход.</numerusform>
            <numerusform>{0} по-прежнему форсированно выигрывают, максимум за %n хода.</numerusform>
            <numerusform>{0} по-прежнему форсированно выигрывают, максимум за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} can still force a win.</source>
        <translation>{0} по-прежнему форсированно выигрывают.</translation>
    </message>
    <message>
        <source>That is a forbidden point, so White wins.</source>
        <translation>Это фол, и белые побеждают.</translation>
    </message>
    <message>
        <source>No move is left, so the game is drawn.</source>
        <translation>Ходов не осталось: ничья.</translation>
    </message>
    <message>
        <source>No forced win is found after it, and the engine gives {0} {2:.0%}.</source>
        <translation>После него форсированный выигрыш не найден. {0}, по оценке движка, имеют {2:.0%} шансов.</translation>
    </message>
    <message>
        <source>The engine puts {0}&apos;s chances at {2:.0%}.</source>
        <translation>{0}, по оценке движка, имеют {2:.0%} шансов.</translation>
    </message>
    <message>
        <source>By the engine&apos;s estimate, {0}&apos;s chances fall from {1:.0%} to {2:.0%}.</source>
        <translation>{0} теряют шансы: по оценке движка, с {1:.0%} до {2:.0%}.</translation>
    </message>
    <message numerus="yes">
        <source>{0} had a forced win within %n moves, starting at {1}.</source>
        <translation>
            <numerusform>{0} форсированно выигрывали максимум за %n ход, начав с {1}.</numerusform>
            <numerusform>{0} форсированно выигрывали максимум за %n хода, начав с {1}.</numerusform>
            <numerusform>{0} форсированно выигрывали максимум за %n ходов, начав с {1}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} could have made five at {1}.</source>
        <translation>{0} могли построить пятёрку ходом {1}.</translation>
    </message>
    <message>
        <source>No defence was found.</source>
        <translation>Защита не найдена.</translation>
    </message>
    <message>
        <source>Every other move loses by force too.</source>
        <translation>Остальные ходы тоже форсированно проигрывают.</translation>
    </message>
    <message>
        <source>{0} would have held out longer.</source>
        <translation>Упорнее было {0}.</translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Хода лучше не найдено.</translation>
    </message>
    <message>
        <source>Better was {0}.</source>
        <translation>Лучше было {0}.</translation>
    </message>
    <message>
        <source>After it no forced win is found, and the engine gives {0} {1:.0%}.</source>
        <translation>После него форсированный выигрыш не найден. {0}, по оценке движка, имеют {1:.0%} шансов.</translation>
    </message>
    <message>
        <source>After it no forced win is found, though {0} is still far behind.</source>
        <translation>После него форсированный выигрыш не найден. {0} всё же стоят намного хуже.</translation>
    </message>
</context>
<context>
    <name>NamesDialog</name>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>History keeps the names, and the score between two of them.</source>
        <translation>В «Истории» сохраняются имена и счёт личных встреч.</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Ne&amp;xt Variation</source>
        <translation>&amp;Следующий вариант</translation>
    </message>
    <message>
        <source>Prev&amp;ious Variation</source>
        <translation>Предыдущи&amp;й вариант</translation>
    </message>
    <message>
        <source>After move {0} of {1}</source>
        <translation>После хода {0} из {1}</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Ход {0} из {1}</translation>
    </message>
    <message>
        <source>Black to move</source>
        <translation>Ход чёрных</translation>
    </message>
    <message>
        <source>White to move</source>
        <translation>Ход белых</translation>
    </message>
    <message>
        <source>The board stops before an illegal move: {0}.</source>
        <translation>Показана позиция до недопустимого хода: {0}.</translation>
    </message>
</context>
<context>
    <name>Odds</name>
    <message>
        <source>Counting the layouts…</source>
        <translation>Подсчёт расстановок…</translation>
    </message>
    <message>
        <source>The odds will show after your first click.</source>
        <translation>Шансы появятся после первого клика.</translation>
    </message>
</context>
<context>
    <name>OpeningChoices</name>
    <message>
        <source>Take &amp;Black</source>
        <translation>За &amp;чёрных</translation>
    </message>
    <message>
        <source>Take &amp;White</source>
        <translation>За &amp;белых</translation>
    </message>
    <message>
        <source>&amp;Add Two Stones</source>
        <translation>&amp;Ещё два камня</translation>
    </message>
    <message>
        <source>Offer Ten &amp;Fifth Moves</source>
        <translation>Дес&amp;ять пятых ходов</translation>
    </message>
</context>
<context>
    <name>PlayActions</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>Rep&amp;lay</source>
        <translation>Прос&amp;мотр</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Продолжить</translation>
    </message>
</context>
<context>
    <name>PlayPage</name>
    <message>
        <source>&amp;Sound</source>
        <translation>&amp;Звук</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Time left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Hurry! {0}</source>
        <translation>Скорее! {0}</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Moves: {0}</source>
        <translation>Ходов: {0}</translation>
    </message>
    <message>
        <source>Longest row: {0}</source>
        <translation>Лучший ряд: {0}</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
</context>
<context>
    <name>PositionForm</name>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ширина</translation>
    </message>
    <message>
        <source>Hei&amp;ght</source>
        <translation>В&amp;ысота</translation>
    </message>
    <message>
        <source>&amp;Mines</source>
        <translation>&amp;Мины</translation>
    </message>
    <message>
        <source>Take the &amp;flags for mines</source>
        <translation>Считать &amp;флаги минами</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Закрыта</translation>
    </message>
</context>
<context>
    <name>PositionPage</name>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Pick a cell, and type 0 to 8, F for a flag, or H to hide it.</source>
        <translation>Выберите клетку и введите цифру от 0 до 8, F (флаг) или H (закрытая клетка).</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>О&amp;чистить</translation>
    </message>
    <message>
        <source>Counting the layouts…</source>
        <translation>Подсчёт расстановок…</translation>
    </message>
    <message>
        <source>This position is impossible: {0}.</source>
        <translation>Позиция невозможна: {0}.</translation>
    </message>
    <message>
        <source>This position is impossible: the lit number cannot have its mines.</source>
        <translation>Позиция невозможна: подсвеченная цифра не сходится.</translation>
    </message>
</context>
<context>
    <name>PostMortemWording</name>
    <message>
        <source>You went wrong here once. Open a cell that is certainly safe, or if there is none, the best guess. Any flags are your own, and may be wrong.</source>
        <translation>Здесь вы однажды ошиблись. Откройте точно безопасную клетку, а если такой нет — сделайте лучший ход наугад. Флаги, если они есть, ставили вы, и они могут быть неверны.</translation>
    </message>
    <message>
        <source>{0:.1f} s</source>
        <translation>{0:.1f} с</translation>
    </message>
    <message>
        <source>A hesitation</source>
        <translation>Заминка</translation>
    </message>
    <message>
        <source>You waited {0:.2f} s here, against your usual {1:.2f} s.</source>
        <translation>Здесь вы думали {0:.2f} с, а обычно — {1:.2f} с.</translation>
    </message>
    <message>
        <source>Then you played the outlined cell.</source>
        <translation>Затем вы выбрали клетку в рамке.</translation>
    </message>
    <message>
        <source>The simplest way on was the green cell.</source>
        <translation>Проще всего было продолжить с зелёной клетки.</translation>
    </message>
    <message>
        <source>No cell was certainly safe, so no thought could find one.</source>
        <translation>Точно безопасных клеток не было, и раздумья бы не помогли.</translation>
    </message>
    <message>
        <source>No safe cell was found, in a position too hard to count in full.</source>
        <translation>Безопасная клетка не найдена, но позиция слишком сложна для полного расчёта.</translation>
    </message>
    <message>
        <source>{0} risk</source>
        <translation>риск {0}</translation>
    </message>
    <message>
        <source>You never guessed: every cell that you opened was certainly safe.</source>
        <translation>Вы ни разу не угадывали: все открытые клетки были точно безопасны.</translation>
    </message>
    <message>
        <source>You never guessed. Until the last move, all was certainly safe.</source>
        <translation>Вы ни разу не угадывали. До последнего хода всё было точно безопасно.</translation>
    </message>
    <message>
        <source>Guesses: {0}, of which best: {1}. Chance of surviving them all: {2}.</source>
        <translation>Ходов наугад: {0}, из них лучших: {1}. Шанс уцелеть после всех: {2}.</translation>
    </message>
    <message>
        <source>This position is too hard to count in full: risks are estimates.</source>
        <translation>Позиция слишком сложна для полного расчёта: риски приблизительны.</translation>
    </message>
    <message>
        <source>The blue cell was better, at a risk of {0}.</source>
        <translation>Лучше была синяя клетка, риск {0}.</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Безопасно</translation>
    </message>
    <message>
        <source>The outlined cell is certainly safe.</source>
        <translation>Клетка в рамке точно безопасна.</translation>
    </message>
    <message>
        <source>No later clue could ever tell the blue cells from the outlined one, so this guess had to be made, and making it early is sound play. Risk: {0}.</source>
        <translation>Никакая новая цифра не помогла бы отличить синие клетки от клетки в рамке. Угадывать пришлось бы всё равно, и разумно сделать это сразу. Риск: {0}.</translation>
    </message>
    <message>
        <source>Unavoidable 50/50</source>
        <translation>Неизбежное 50/50</translation>
    </message>
    <message>
        <source>Unavoidable guess</source>
        <translation>Неизбежный риск</translation>
    </message>
    <message>
        <source>No cell was certainly safe, and no guess was clearly better. Risk: {0}.</source>
        <translation>Точно безопасных клеток не было, как и явно лучшего хода наугад. Риск: {0}.</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>Лучший ход наугад</translation>
    </message>
    <message>
        <source>A guess was needed, but not the outlined one, at a risk of {0}.</source>
        <translation>Угадывать было нужно, но не в клетке с рамкой, где риск {0}.</translation>
    </message>
    <message>
        <source>Worse guess</source>
        <translation>Слабый ход наугад</translation>
    </message>
    <message>
        <source>The outlined move risked {0}, while the green cell was certainly safe.</source>
        <translation>Риск в клетке с рамкой — {0}, а зелёная была точно безопасна.</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Ненужный риск</translation>
    </message>
    <message>
        <source>The chord trusted a wrong flag, and was sure to open a mine.</source>
        <translation>Аккорд опирался на неверный флаг и неизбежно открывал мину.</translation>
    </message>
    <message>
        <source>Known mine</source>
        <translation>Известная мина</translation>
    </message>
    <message>
        <source>The outlined cell was certainly a mine.</source>
        <translation>В клетке с рамкой точно была мина.</translation>
    </message>
    <message>
        <source>You survived.</source>
        <translation>Вы уцелели.</translation>
    </message>
    <message>
        <source>It hit a mine: that was bad luck, and no mistake.</source>
        <translation>Там оказалась мина: это невезение, а не ошибка.</translation>
    </message>
    <message>
        <source>It hit a mine.</source>
        <translation>Там оказалась мина.</translation>
    </message>
</context>
<context>
    <name>ProblemRun</name>
    <message>
        <source>Proving it first…</source>
        <translation>Поиск решения…</translation>
    </message>
    <message>
        <source>Solved at the first try: {0} of {1}.</source>
        <translation>Решено с первой попытки: {0} из {1}.</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Всё пройдено</translation>
    </message>
    <message>
        <source>{0}: {1} of {2}</source>
        <translation>{0}: {1} из {2}</translation>
    </message>
    <message>
        <source>Problem {0}</source>
        <translation>Задача {0}</translation>
    </message>
    <message>
        <source>The prover finds no forced win here, and no defence against one. Check the rule, and who is to move.</source>
        <translation>Решатель не находит здесь ни форсированного выигрыша, ни защиты от него. Проверьте правила и очередь хода.</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>Нет задания</translation>
    </message>
</context>
<context>
    <name>ProgressCard</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>This install had no C compiler, which makes it slow.</source>
        <translation>Программа установлена без компилятора C, поэтому работает медленно.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>What to work on</source>
        <translation>Над чем работать</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Strength by theme</source>
        <translation>Сила по темам</translation>
    </message>
    <message>
        <source>Puzzle ratings are estimates, so yours is one too.</source>
        <translation>Рейтинги задач приблизительны, поэтому и ваш тоже.</translation>
    </message>
    <message>
        <source>Your rating in each theme, and how many puzzles you solved.</source>
        <translation>Ваш рейтинг в каждой теме и число решённых задач.</translation>
    </message>
    <message>
        <source>Too few games to tell what costs you most: {0} of the {1} needed.</source>
        <translation>Пока мало партий, чтобы понять, где вы теряете больше всего: {0} из {1}.</translation>
    </message>
    <message>
        <source>So far, your puzzles show this.</source>
        <translation>Вот что пока видно по задачам.</translation>
    </message>
    <message>
        <source>What costs you most, from your puzzles and your latest games ({0}).</source>
        <translation>Где вы теряете больше всего, судя по задачам и последним партиям ({0}).</translation>
    </message>
    <message>
        <source>Nothing stands out in your puzzles and your latest games ({0}).</source>
        <translation>В задачах и последних партиях ({0}) слабых мест не видно.</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Games lost: {0}.</source>
        <translation>Проиграно партий: {0}.</translation>
    </message>
    <message>
        <source>Mistakes: {0}.</source>
        <translation>Ошибок: {0}.</translation>
    </message>
    <message>
        <source>Seconds lost: {0}.</source>
        <translation>Потеряно секунд: {0}.</translation>
    </message>
    <message>
        <source>Puzzles missed: {0} of {1}.</source>
        <translation>Не решено задач: {0} из {1}.</translation>
    </message>
</context>
<context>
    <name>ProofWording</name>
    <message>
        <source>One of your flags is wrong. What is lit shows which.</source>
        <translation>Один из ваших флагов неверен. Подсветка поможет понять какой.</translation>
    </message>
    <message>
        <source>A cell is certainly safe. The lit numbers are enough to show which.</source>
        <translation>Есть точно безопасная клетка. Чтобы её найти, хватит подсвеченных цифр.</translation>
    </message>
    <message>
        <source>A cell is certainly safe. Count the mines left, and look at the lit numbers.</source>
        <translation>Есть точно безопасная клетка. Посчитайте оставшиеся мины и посмотрите на подсвеченные цифры.</translation>
    </message>
    <message>
        <source>A cell is certainly safe. Count the mines that are left.</source>
        <translation>Есть точно безопасная клетка. Посчитайте оставшиеся мины.</translation>
    </message>
    <message>
        <source>However the other mines lay, one of the lit numbers would be wrong.</source>
        <translation>Как бы ни лежали остальные мины, одна из подсвеченных цифр не сойдётся.</translation>
    </message>
    <message>
        <source>What would follow is dotted: a ring is a mine, a square safe.</source>
        <translation>Следствия показаны пунктиром: кружок — мина, квадрат — безопасная клетка.</translation>
    </message>
    <message>
        <source>The pattern is 1-1.</source>
        <translation>Это паттерн 1-1.</translation>
    </message>
    <message>
        <source>The pattern is 1-2.</source>
        <translation>Это паттерн 1-2.</translation>
    </message>
    <message>
        <source>The pattern is 1-2-1.</source>
        <translation>Это паттерн 1-2-1.</translation>
    </message>
    <message>
        <source>The pattern is 1-2-2-1.</source>
        <translation>Это паттерн 1-2-2-1.</translation>
    </message>
    <message>
        <source>The pattern is a hole.</source>
        <translation>Это паттерн «дырка».</translation>
    </message>
    <message>
        <source>This takes mine counting.</source>
        <translation>Здесь нужен подсчёт мин.</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-1.</source>
        <translation>За вычетом известных мин паттерн сокращается до 1-1.</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-2.</source>
        <translation>За вычетом известных мин паттерн сокращается до 1-2.</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-2-1.</source>
        <translation>За вычетом известных мин паттерн сокращается до 1-2-1.</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to 1-2-2-1.</source>
        <translation>За вычетом известных мин паттерн сокращается до 1-2-2-1.</translation>
    </message>
    <message>
        <source>Less the known mines, the pattern reduces to a hole.</source>
        <translation>За вычетом известных мин паттерн сокращается до «дырки».</translation>
    </message>
    <message>
        <source>Suppose the red cell were safe.</source>
        <translation>Допустим, красная клетка безопасна.</translation>
    </message>
    <message>
        <source>Suppose the green cell hid a mine.</source>
        <translation>Допустим, в зелёной клетке мина.</translation>
    </message>
    <message>
        <source>But then the {0} touches too many mines.</source>
        <translation>Но тогда вокруг цифры {0} слишком много мин.</translation>
    </message>
    <message>
        <source>But then the {0} has too few cells left for its mines.</source>
        <translation>Но тогда цифре {0} не хватает клеток для мин.</translation>
    </message>
    <message>
        <source>So the flag on the green cell is wrong.</source>
        <translation>Значит, флаг на зелёной клетке неверен.</translation>
    </message>
    <message>
        <source>So the red cell is a mine.</source>
        <translation>Значит, в красной клетке мина.</translation>
    </message>
    <message>
        <source>So the green cell is safe.</source>
        <translation>Значит, зелёная клетка безопасна.</translation>
    </message>
    <message>
        <source>Mines on the board: {0}. Certain, and marked: {1}. That leaves {2}.</source>
        <translation>Мин на поле: {0}. Точно известно и отмечено: {1}. Остаётся {2}.</translation>
    </message>
    <message>
        <source>Mines on the board: {0}.</source>
        <translation>Мин на поле: {0}.</translation>
    </message>
    <message>
        <source>That would be one too many.</source>
        <translation>Тогда мин было бы на одну больше, чем есть.</translation>
    </message>
    <message>
        <source>Too few would remain for the lit numbers.</source>
        <translation>Тогда подсвеченным цифрам не хватило бы мин.</translation>
    </message>
    <message>
        <source>There would be no room for all of them.</source>
        <translation>Тогда всем минам не хватило бы места.</translation>
    </message>
    <message>
        <source>No layout with just that many would fit the lit numbers.</source>
        <translation>Ни одна расстановка с таким числом мин не подошла бы к подсвеченным цифрам.</translation>
    </message>
    <message>
        <source>The {0} touches no mine, so its neighbours are safe.</source>
        <extracomment>Here and below, {0} and {1} are numbers on the board with their letters, like 2 (A).</extracomment>
        <translation>Рядом с цифрой {0} мин нет, так что соседние клетки безопасны.</translation>
    </message>
    <message numerus="yes">
        <source>The {0} already touches its %n mines, so its other neighbours are safe.</source>
        <translation>
            <numerusform>У цифры {0} уже есть %n мина, так что остальные соседние клетки безопасны.</numerusform>
            <numerusform>У цифры {0} уже есть %n мины, так что остальные соседние клетки безопасны.</numerusform>
            <numerusform>У цифры {0} уже есть %n мин, так что остальные соседние клетки безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} has only %n cells left for its last mines.</source>
        <translation>
            <numerusform>У цифры {0} осталась лишь %n клетка для недостающей мины.</numerusform>
            <numerusform>У цифры {0} осталось лишь %n клетки для недостающих мин.</numerusform>
            <numerusform>У цифры {0} осталось лишь %n клеток для недостающих мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} has only %n cells for its mines.</source>
        <translation>
            <numerusform>У цифры {0} всего %n клетка для мины.</numerusform>
            <numerusform>У цифры {0} всего %n клетки для мин.</numerusform>
            <numerusform>У цифры {0} всего %n клеток для мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} can share at most %n mines with the {1}.</source>
        <translation>
            <numerusform>У цифр {0} и {1} может быть максимум %n общая мина.</numerusform>
            <numerusform>У цифр {0} и {1} может быть максимум %n общие мины.</numerusform>
            <numerusform>У цифр {0} и {1} может быть максимум %n общих мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So the %n other cells of the {0} are mines.</source>
        <translation>
            <numerusform>Значит, в %n оставшейся клетке цифры {0} — мина.</numerusform>
            <numerusform>Значит, в %n оставшихся клетках цифры {0} — мины.</numerusform>
            <numerusform>Значит, в %n оставшихся клетках цифры {0} — мины.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} must have its last %n mines in cells that the {1} touches too.</source>
        <translation>
            <numerusform>Цифре {0} нужна ещё %n мина, и она лежит в клетках, общих с цифрой {1}.</numerusform>
            <numerusform>Цифре {0} нужны ещё %n мины, и они лежат в клетках, общих с цифрой {1}.</numerusform>
            <numerusform>Цифре {0} нужно ещё %n мин, и они лежат в клетках, общих с цифрой {1}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {0} must have its %n mines in cells that the {1} touches too.</source>
        <translation>
            <numerusform>Цифре {0} нужна %n мина, и она лежит в клетках, общих с цифрой {1}.</numerusform>
            <numerusform>Цифре {0} нужны %n мины, и они лежат в клетках, общих с цифрой {1}.</numerusform>
            <numerusform>Цифре {0} нужно %n мин, и они лежат в клетках, общих с цифрой {1}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shared cells satisfy the {1}, so its other neighbours are safe.</source>
        <translation>Цифре {1} хватает мин в общих клетках, так что остальные её соседи безопасны.</translation>
    </message>
</context>
<context>
    <name>Proving</name>
    <message>
        <source>Looking for a proof…</source>
        <translation>Поиск доказательства…</translation>
    </message>
    <message>
        <source>Find VCF</source>
        <translation>Найти VCF</translation>
    </message>
    <message>
        <source>Find VCT</source>
        <translation>Найти VCT</translation>
    </message>
    <message>
        <source>Show Defe&amp;nces</source>
        <translation>Найти защ&amp;иты</translation>
    </message>
    <message>
        <source>Find a win in which every move makes a four (F)</source>
        <translation>Найти выигрыш, в котором каждый ход — шах (F)</translation>
    </message>
    <message>
        <source>Find a win in which every move makes a threat (V)</source>
        <translation>Найти выигрыш, в котором каждый ход — угроза (V)</translation>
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
        <translation>Защиты</translation>
    </message>
    <message>
        <source>{0} has no {1} here.</source>
        <translation>{0}: здесь нет {1}.</translation>
    </message>
    <message numerus="yes">
        <source>No {1} was found for {0} in %n seconds. There may still be one.</source>
        <translation>
            <numerusform>{0}: за %n секунду найти {1} не удалось, но выигрыш не исключён.</numerusform>
            <numerusform>{0}: за %n секунды найти {1} не удалось, но выигрыш не исключён.</numerusform>
            <numerusform>{0}: за %n секунд найти {1} не удалось, но выигрыш не исключён.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1}: {0} wins within %n moves.</source>
        <translation>
            <numerusform>{0} выигрывают максимум за %n ход ({1}).</numerusform>
            <numerusform>{0} выигрывают максимум за %n хода ({1}).</numerusform>
            <numerusform>{0} выигрывают максимум за %n ходов ({1}).</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} makes five.</source>
        <extracomment>{0} is Black or White.</extracomment>
        <translation>{0} строят пятёрку.</translation>
    </message>
    <message>
        <source>The proof is now among the moves.</source>
        <translation>Доказательство добавлено к ходам.</translation>
    </message>
    <message>
        <source>The proof is large, so its later forks have only the most stubborn defence. Try another there, and ask again.</source>
        <translation>Доказательство велико, поэтому в дальних ветвях оставлена лишь самая упорная защита. Сыграйте там другую и повторите поиск.</translation>
    </message>
    <message>
        <source>No threat of {0}&apos;s was found, so there is nothing to defend against.</source>
        <translation>{0}: угроз не найдено, защищаться не от чего.</translation>
    </message>
    <message numerus="yes">
        <source>{0} threatens to win within %n moves.</source>
        <translation>
            <numerusform>{0} грозят выиграть максимум за %n ход.</numerusform>
            <numerusform>{0} грозят выиграть максимум за %n хода.</numerusform>
            <numerusform>{0} грозят выиграть максимум за %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} threatens to make five.</source>
        <translation>{0} грозят построить пятёрку.</translation>
    </message>
    <message>
        <source>No win is found for {0}.</source>
        <translation>{0}: выигрыш не найден.</translation>
    </message>
    <message>
        <source>It only puts the threat off.</source>
        <translation>Это лишь отсрочит угрозу.</translation>
    </message>
    <message>
        <source>Every move loses by force.</source>
        <translation>Любой ход форсированно проигрывает.</translation>
    </message>
    <message>
        <source>Moves that are not proven to lose: {0}.</source>
        <translation>Ходы, после которых проигрыш не доказан: {0}.</translation>
    </message>
    <message>
        <source>The move list shows the threat, after a pass.</source>
        <translation>Угроза показана в списке ходов, после паса.</translation>
    </message>
</context>
<context>
    <name>PuzzleRun</name>
    <message>
        <source>Your rating: {0} ({1}).</source>
        <translation>Ваш рейтинг: {0} ({1}).</translation>
    </message>
    <message>
        <source>This puzzle will come back.</source>
        <translation>Эта задача ещё вернётся.</translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Open a cell that is certainly safe.</source>
        <translation>Откройте точно безопасную клетку.</translation>
    </message>
    <message>
        <source>No cell is certainly safe. Open the best guess.</source>
        <translation>Точно безопасных клеток нет. Сделайте лучший ход наугад.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>A number counts the mines around it.</source>
        <translation>Цифра — это число мин вокруг.</translation>
    </message>
    <message>
        <source>This 1 touches one hidden cell: a mine.</source>
        <translation>У этой единицы одна закрытая клетка: там мина.</translation>
    </message>
    <message>
        <source>This 1 has its mine, so the rest are safe.</source>
        <translation>Мина этой единицы найдена, остальное безопасно.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Make the numbered clicks in order.</source>
        <translation>Сделайте клики по порядку номеров.</translation>
    </message>
    <message>
        <source>The blue cell is the best guess, at a risk of {0}.</source>
        <translation>Лучший ход наугад — синяя клетка, риск {0}.</translation>
    </message>
    <message>
        <source>There is another mine to flag.</source>
        <translation>Осталась ещё мина без флага.</translation>
    </message>
    <message>
        <source>Certainly a mine</source>
        <translation>Точно мина</translation>
    </message>
    <message>
        <source>Certainly safe</source>
        <translation>Точно безопасно</translation>
    </message>
    <message>
        <source>That cell is safe</source>
        <translation>Здесь безопасно</translation>
    </message>
    <message>
        <source>That is a mine</source>
        <translation>Это мина</translation>
    </message>
    <message>
        <source>This task asks for a flag. Right-click a cell, or press F.</source>
        <translation>В этом задании нужен флаг. Поставьте его правым кликом или клавишей F.</translation>
    </message>
    <message>
        <source>Flag it</source>
        <translation>Поставьте флаг</translation>
    </message>
    <message>
        <source>A chord works only on a number that touches as many flags as it counts.</source>
        <translation>Аккорд срабатывает, только если число флагов вокруг равно цифре.</translation>
    </message>
    <message>
        <source>Nothing opens</source>
        <translation>Ничего не открылось</translation>
    </message>
    <message>
        <source>It could be safe</source>
        <translation>Мины может не быть</translation>
    </message>
    <message>
        <source>Mines on the dotted rings would fit every number without this cell.</source>
        <translation>С минами в пунктирных кружках все цифры сходятся и без этой клетки.</translation>
    </message>
    <message>
        <source>It could be a mine</source>
        <translation>Здесь возможна мина</translation>
    </message>
    <message>
        <source>Mines on the dotted rings would fit every number, and one lies here.</source>
        <translation>С минами в пунктирных кружках все цифры сходятся, и одна из этих мин — здесь.</translation>
    </message>
    <message>
        <source>The chance of a mine is {0}. Try another cell.</source>
        <translation>Вероятность мины — {0}. Попробуйте другую клетку.</translation>
    </message>
    <message>
        <source>No guess is better than this one, at a risk of {0}.</source>
        <translation>Лучшего хода наугад нет. Риск: {0}.</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Лучший ход наугад</translation>
    </message>
    <message>
        <source>It hides a mine in {0} of the layouts that fit. There is a better guess.</source>
        <translation>Мина здесь в {0} подходящих расстановок. Есть ход получше.</translation>
    </message>
    <message>
        <source>Too risky</source>
        <translation>Слишком рискованно</translation>
    </message>
    <message>
        <source>That is sound, but there is a quicker way. Clicks from here: {0}, against {1}.</source>
        <extracomment>{0} is the player&apos;s count of clicks, and {1} the fewest.</extracomment>
        <translation>Верно, но можно быстрее. Кликов с этого места: {0} вместо {1}.</translation>
    </message>
    <message>
        <source>A click too many</source>
        <translation>Лишний клик</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>No way is quicker.</source>
        <translation>Быстрее нельзя.</translation>
    </message>
    <message>
        <source>Clicks to go: {0}.</source>
        <translation>Осталось кликов: {0}.</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Хорошо</translation>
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
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Solve some puzzles to see a line.</source>
        <translation>Решите несколько задач, и появится график.</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a Game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Чтение файла…</translation>
    </message>
</context>
<context>
    <name>ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Просмотр</translation>
    </message>
    <message>
        <source>Re&amp;try</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Ход {0} из {1}</translation>
    </message>
</context>
<context>
    <name>ResponseWording</name>
    <message>
        <source>The faint stones are not played, so try another move.</source>
        <translation>Полупрозрачные камни не сыграны: попробуйте другой ход.</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Each ringed point is right.</source>
        <translation>Подходит любой обведённый пункт.</translation>
    </message>
    <message>
        <source>Given a free move, {0} would win like this.</source>
        <translation>{0}, получив свободный ход, выиграли бы так.</translation>
    </message>
    <message>
        <source>A ringed point stops the threat.</source>
        <translation>Ход в обведённый пункт отражает угрозу.</translation>
    </message>
    <message>
        <source>Play the numbered line.</source>
        <translation>Сыграйте вариант по номерам.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>Продолжайте</translation>
    </message>
    <message>
        <source>That holds</source>
        <translation>Защита держит</translation>
    </message>
    <message>
        <source>{0} has no forced win now.</source>
        <translation>{0} больше не выигрывают форсированно.</translation>
    </message>
    <message>
        <source>Keep defending</source>
        <translation>Защищайтесь дальше</translation>
    </message>
    <message>
        <source>The threat still stands.</source>
        <translation>Угроза остаётся.</translation>
    </message>
    <message>
        <source>A stone on a ring would make it an open four.</source>
        <translation>Камень в обведённом пункте даст открытую четвёрку.</translation>
    </message>
    <message>
        <source>An open three</source>
        <translation>Открытая тройка</translation>
    </message>
    <message>
        <source>White moves next, but one stone cannot stop all of Black&apos;s lines. Black wins by force against any move, for example like this.</source>
        <translation>Ход белых, но одним камнем все линии чёрных не закрыть. Чёрные форсированно выигрывают при любом ответе, например так.</translation>
    </message>
    <message>
        <source>Black wins</source>
        <translation>Победа чёрных</translation>
    </message>
    <message>
        <source>White loses</source>
        <translation>Поражение белых</translation>
    </message>
    <message>
        <source>That loses</source>
        <translation>Это проигрывает</translation>
    </message>
    <message>
        <source>{0} then wins by force.</source>
        <translation>{0} в ответ форсированно выигрывают.</translation>
    </message>
    <message>
        <source>That only delays</source>
        <translation>Это лишь отсрочка</translation>
    </message>
    <message>
        <source>After that, every move loses.</source>
        <translation>После этого проигрывает любой ход.</translation>
    </message>
    <message>
        <source>A foul</source>
        <translation>Фол</translation>
    </message>
    <message>
        <source>Not a four</source>
        <translation>Не четвёрка</translation>
    </message>
    <message>
        <source>Only a four leaves your opponent no choice.</source>
        <translation>Только четвёрка не оставляет сопернику выбора.</translation>
    </message>
    <message>
        <source>No threat</source>
        <translation>Угрозы нет</translation>
    </message>
    <message>
        <source>Your opponent had a free move.</source>
        <translation>Соперник получил свободный ход.</translation>
    </message>
    <message>
        <source>No next stone could have made an open four of yours.</source>
        <translation>Следующим ходом открытую четвёрку было бы не построить.</translation>
    </message>
    <message>
        <source>Not an open three</source>
        <translation>Не открытая тройка</translation>
    </message>
    <message>
        <source>The fours run out</source>
        <translation>Шахи кончились</translation>
    </message>
    <message>
        <source>No win by fours is left.</source>
        <translation>Победы на шахах больше нет.</translation>
    </message>
    <message>
        <source>The attack runs out</source>
        <translation>Атака иссякла</translation>
    </message>
    <message>
        <source>No forced win is left.</source>
        <translation>Форсированного выигрыша больше нет.</translation>
    </message>
    <message>
        <source>You would still win, but by threats. Find the way by fours alone.</source>
        <translation>Выигрыш остаётся, но на угрозах. Найдите путь на одних шахах.</translation>
    </message>
    <message>
        <source>Not by fours</source>
        <translation>Не на шахах</translation>
    </message>
    <message>
        <source>The prover cannot settle that in time, so it does not count against you. There is a move that it can prove.</source>
        <translation>Решатель не успевает это проверить, поэтому ошибка не засчитана. Есть ход, который он может доказать.</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Неясно</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Назад</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Далее</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Ещё раз</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Смотреть</translation>
    </message>
    <message>
        <source>Go to this moment of the replay (W)</source>
        <translation>Перейти к этому моменту в просмотре (W)</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Разбор партии…</translation>
    </message>
    <message>
        <source>Move {0} of {1}</source>
        <translation>Ход {0} из {1}</translation>
    </message>
</context>
<context>
    <name>ReviewRun</name>
    <message>
        <source>Reviewed up to move {0} of {1}.</source>
        <translation>Разобрано до хода {0} из {1}.</translation>
    </message>
</context>
<context>
    <name>Reviewing</name>
    <message>
        <source>&amp;Add This Line</source>
        <translation>&amp;Добавить этот вариант</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>Ещё ра&amp;з</translation>
    </message>
    <message>
        <source>Add Line</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Add the line on show to the moves (A)</source>
        <translation>Добавить показанный вариант к ходам (A)</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Разбор партии…</translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message>
        <source>Players&apos; &amp;Names…</source>
        <translation>&amp;Имена игроков…</translation>
    </message>
    <message>
        <source>Re&amp;match</source>
        <translation>Реван&amp;ш</translation>
    </message>
    <message>
        <source>Play again with the colours changed (Ctrl+R)</source>
        <translation>Сыграть ещё раз, поменявшись цветами (Ctrl+R)</translation>
    </message>
    <message>
        <source>&amp;First player</source>
        <translation>&amp;Первый игрок</translation>
    </message>
    <message>
        <source>&amp;Second player</source>
        <translation>&amp;Второй игрок</translation>
    </message>
    <message>
        <source>&amp;Your name</source>
        <translation>Ваше &amp;имя</translation>
    </message>
    <message>
        <source>The new names start with the next new game.</source>
        <translation>Новые имена появятся со следующей партии.</translation>
    </message>
</context>
<context>
    <name>Run</name>
    <message>
        <source>{0}, estimated at {1}.</source>
        <extracomment>A puzzle&apos;s theme, and its rating.</extracomment>
        <translation>{0}, рейтинг около {1}.</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
</context>
<context>
    <name>SprintRun</name>
    <message>
        <source>Time left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решено</translation>
    </message>
    <message>
        <source>&amp;Sprint Again</source>
        <translation>&amp;Ещё спринт</translation>
    </message>
    <message>
        <source>The clock starts with your first move.</source>
        <translation>Отсчёт начнётся с первого хода.</translation>
    </message>
    <message>
        <source>Missed. That puzzle will come back.</source>
        <translation>Промах. Эта задача ещё вернётся.</translation>
    </message>
    <message>
        <source>Misses: {0} of {1}. Your best: {2}.</source>
        <translation>Промахов: {0} из {1}. Ваш рекорд: {2}.</translation>
    </message>
    <message>
        <source>Three misses</source>
        <translation>Три промаха</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>Puzzles solved: {0}.</source>
        <translation>Решено задач: {0}.</translation>
    </message>
    <message>
        <source>That is your best sprint.</source>
        <translation>Это ваш лучший спринт.</translation>
    </message>
    <message>
        <source>What you missed will come back among your mistakes.</source>
        <translation>Нерешённые задачи вернутся в разделе «Ваши ошибки».</translation>
    </message>
</context>
<context>
    <name>StrengthBars</name>
    <message>
        <source>Strength by theme</source>
        <translation>Сила по темам</translation>
    </message>
</context>
<context>
    <name>StudiesTab</name>
    <message>
        <source>Studies</source>
        <translation>Исследования</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Открыть</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Пере&amp;именовать…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Удалить…</translation>
    </message>
    <message>
        <source>A study appears here as soon as you add a move or a comment to it.</source>
        <translation>Исследование появится здесь, как только вы добавите в него ход или комментарий.</translation>
    </message>
    <message>
        <source>Study {0}</source>
        <translation>Исследование {0}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>The study&apos;s title</source>
        <translation>Название исследования</translation>
    </message>
</context>
<context>
    <name>StudyArea</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Закр&amp;ыть</translation>
    </message>
</context>
<context>
    <name>StudyControls</name>
    <message>
        <source>En&amp;gine</source>
        <translation>Дви&amp;жок</translation>
    </message>
    <message>
        <source>Explo&amp;rer</source>
        <translation>&amp;База</translation>
    </message>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>Kept in History, under Studies.</source>
        <translation>Хранится в «Истории», на вкладке «Исследования».</translation>
    </message>
    <message>
        <source>Move &amp;Numbers</source>
        <translation>&amp;Номера ходов</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Повернуть</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Отразить</translation>
    </message>
    <message>
        <source>Open Your Study of This</source>
        <translation>Открыть своё исследование</translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Study</source>
        <translation>Исследование</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открытие…</translation>
    </message>
    <message>
        <source>It could not be opened: {0}</source>
        <translation>Не удалось открыть: {0}</translation>
    </message>
    <message>
        <source>It could not be opened: it is damaged or gone.</source>
        <translation>Не удалось открыть: запись повреждена или удалена.</translation>
    </message>
    <message>
        <source>This study is damaged, and its last changes are lost.</source>
        <translation>Исследование повреждено, последние изменения потеряны.</translation>
    </message>
</context>
<context>
    <name>TaskWording</name>
    <message>
        <source>Take Black</source>
        <translation>За чёрных</translation>
    </message>
    <message>
        <source>Take White</source>
        <translation>За белых</translation>
    </message>
    <message>
        <source>Five in a row wins.</source>
        <translation>Пять в ряд — победа.</translation>
    </message>
    <message>
        <source>A four must be blocked at once.</source>
        <translation>Четвёрку нужно закрыть сразу.</translation>
    </message>
    <message>
        <source>So must an open three, at either end.</source>
        <translation>Открытую тройку тоже, с любой стороны.</translation>
    </message>
    <message>
        <source>Black to defend</source>
        <translation>Защита за чёрных</translation>
    </message>
    <message>
        <source>White to defend</source>
        <translation>Защита за белых</translation>
    </message>
    <message>
        <source>Your opponent threatens to win by force. Stop that.</source>
        <translation>Соперник грозит форсированно выиграть. Помешайте ему.</translation>
    </message>
    <message>
        <source>Black to win</source>
        <translation>Выигрыш за чёрных</translation>
    </message>
    <message>
        <source>White to win</source>
        <translation>Выигрыш за белых</translation>
    </message>
    <message>
        <source>Make a four with every move, until you have five.</source>
        <translation>Каждым ходом стройте четвёрку, пока не получится пятёрка.</translation>
    </message>
    <message>
        <source>Make a threat with every move, until you have five.</source>
        <translation>Каждым ходом создавайте угрозу, пока не получится пятёрка.</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>no move</source>
        <translation>пас</translation>
    </message>
    <message>
        <source>{0} places no stone.</source>
        <translation>{0} пропускают ход.</translation>
    </message>
    <message>
        <source>{0} plays {1}.</source>
        <translation>{0} играют {1}.</translation>
    </message>
    <message>
        <source>{0} blocks the four at {1}.</source>
        <translation>{0} закрывают четвёрку ходом {1}.</translation>
    </message>
    <message>
        <source>{0} blocks the open three at {1}.</source>
        <translation>{0} закрывают открытую тройку ходом {1}.</translation>
    </message>
    <message>
        <source>That makes five.</source>
        <translation>Это пятёрка.</translation>
    </message>
    <message>
        <source>That makes an open four.</source>
        <translation>Получается открытая четвёрка.</translation>
    </message>
    <message>
        <source>That makes a double four.</source>
        <translation>Получается вилка 4-4.</translation>
    </message>
    <message>
        <source>That makes a four-three.</source>
        <translation>Получается вилка 4-3.</translation>
    </message>
    <message>
        <source>That makes a four.</source>
        <translation>Получается четвёрка.</translation>
    </message>
    <message>
        <source>That makes a double three.</source>
        <translation>Получается вилка 3-3.</translation>
    </message>
    <message>
        <source>That makes an open three.</source>
        <translation>Получается открытая тройка.</translation>
    </message>
    <message>
        <source>It is a VCF: every move makes a four.</source>
        <translation>Это VCF: каждый ход — шах.</translation>
    </message>
    <message>
        <source>It is a VCT: every move makes a threat.</source>
        <translation>Это VCT: каждый ход — угроза.</translation>
    </message>
    <message>
        <source>Other defences may last longer.</source>
        <translation>Другие защиты могут быть упорнее.</translation>
    </message>
    <message>
        <source>The line leads to an open four at {0}.</source>
        <translation>Вариант ведёт к открытой четвёрке в пункте {0}.</translation>
    </message>
    <message>
        <source>The line leads to a double four at {0}.</source>
        <translation>Вариант ведёт к вилке 4-4 в пункте {0}.</translation>
    </message>
    <message>
        <source>The line leads to a four-three at {0}.</source>
        <translation>Вариант ведёт к вилке 4-3 в пункте {0}.</translation>
    </message>
    <message>
        <source>The line leads to a double three at {0}.</source>
        <translation>Вариант ведёт к вилке 3-3 в пункте {0}.</translation>
    </message>
    <message>
        <source>Black would have to block at {0}, which is a forbidden point.</source>
        <translation>Чёрным пришлось бы закрыться в пункте {0}, а это фол.</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Шкала ходов</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>&amp;Play</source>
        <extracomment>Starts a replay.</extracomment>
        <translation>&amp;Пуск</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Шаг &amp;назад</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Шаг &amp;вперёд</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>{0:.2f} s</source>
        <translation>{0:.2f} с</translation>
    </message>
</context>
<context>
    <name>Windows</name>
    <message>
        <source>The language will change when you next start the app.</source>
        <translation>Язык сменится при следующем запуске.</translation>
    </message>
</context>
<context>
    <name>ZoomView</name>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Fit Board</source>
        <translation>&amp;Вписать в окно</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Увеличить</translation>
    </message>
</context>
<context>
    <name>details</name>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1}</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Даты</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Последний день</translation>
    </message>
    <message>
        <source>Black&apos;s rank</source>
        <translation>Разряд чёрных</translation>
    </message>
    <message>
        <source>White&apos;s rank</source>
        <translation>Разряд белых</translation>
    </message>
    <message>
        <source>Black&apos;s team</source>
        <translation>Команда чёрных</translation>
    </message>
    <message>
        <source>White&apos;s team</source>
        <translation>Команда белых</translation>
    </message>
    <message>
        <source>Black&apos;s country</source>
        <translation>Страна чёрных</translation>
    </message>
    <message>
        <source>White&apos;s country</source>
        <translation>Страна белых</translation>
    </message>
    <message>
        <source>Black&apos;s time</source>
        <translation>Время чёрных</translation>
    </message>
    <message>
        <source>White&apos;s time</source>
        <translation>Время белых</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Контроль времени</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Доп. время</translation>
    </message>
    <message>
        <source>Termination</source>
        <translation>Завершение</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Смена цвета</translation>
    </message>
    <message>
        <source>Other fifth moves</source>
        <translation>Альтернативы 5-го хода</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Комментатор</translation>
    </message>
    <message>
        <source>Entered by</source>
        <translation>Автор записи</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Авторские права</translation>
    </message>
    <message>
        <source>Levels</source>
        <extracomment>The computer&apos;s strength, as a file gives it.</extracomment>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Страна</translation>
    </message>
    <message>
        <source>Nickname</source>
        <translation>Ник</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>Контрольная сумма</translation>
    </message>
</context>
<context>
    <name>exercise</name>
    <message>
        <source>Your move</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Move {0}</source>
        <translation>Ход {0}</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Готово</translation>
    </message>
</context>
<context>
    <name>facts</name>
    <message>
        <source>MMM yyyy</source>
        <extracomment>A month, as a pattern for QLocale.</extracomment>
        <translation>MM.yyyy</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A day, as a pattern for QLocale.</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Ввиду сдачи</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The loser&apos;s clock ran out.</extracomment>
        <translation>По времени</translation>
    </message>
    <message>
        <source>By a foul</source>
        <translation>Из-за фола</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>По соглашению</translation>
    </message>
    <message>
        <source>Note: {0}.</source>
        <translation>Примечание: {0}.</translation>
    </message>
    <message>
        <source>Further notes, which an import lists: {0:,}.</source>
        <translation>Ещё примечаний (видны при импорте): {0:,}.</translation>
    </message>
</context>
<context>
    <name>figures</name>
    <message>
        <source>{0:.2f} s</source>
        <translation>{0:.2f} с</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Клики</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>Assisted, so no record.</source>
        <translation>С помощью — не для рекордов.</translation>
    </message>
    <message>
        <source>New record: your first win on this board!</source>
        <translation>Новый рекорд: ваша первая победа на этом поле!</translation>
    </message>
    <message>
        <source>Your first win here without flags!</source>
        <translation>Ваша первая победа здесь без флагов!</translation>
    </message>
    <message>
        <source>Your record is {0}.</source>
        <translation>Ваш рекорд: {0}.</translation>
    </message>
    <message>
        <source>New record! The old one was {0}.</source>
        <translation>Новый рекорд! Прежний: {0}.</translation>
    </message>
    <message>
        <source>New 3BV/s record! It was {0}.</source>
        <translation>Новый рекорд 3BV/с! Прежний: {0}.</translation>
    </message>
    <message>
        <source>New efficiency record! It was {0}.</source>
        <translation>Новый рекорд эффективности! Прежний: {0}.</translation>
    </message>
    <message>
        <source>Your best time with flags! It was {0}.</source>
        <translation>Рекорд времени с флагами! Прежний: {0}.</translation>
    </message>
    <message>
        <source>Your best 3BV/s with flags! It was {0}.</source>
        <translation>Рекорд 3BV/с с флагами! Прежний: {0}.</translation>
    </message>
    <message>
        <source>Your best efficiency with flags! It was {0}.</source>
        <translation>Рекорд эффективности с флагами! Прежний: {0}.</translation>
    </message>
    <message>
        <source>New no-flag record! The old one was {0}.</source>
        <translation>Новый рекорд без флагов! Прежний: {0}.</translation>
    </message>
    <message>
        <source>New no-flag 3BV/s record! It was {0}.</source>
        <translation>Новый рекорд 3BV/с без флагов! Прежний: {0}.</translation>
    </message>
    <message>
        <source>New no-flag efficiency record! It was {0}.</source>
        <translation>Новый рекорд эффективности без флагов! Прежний: {0}.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>Games and replays ({0});;All files (*)</source>
        <translation>Партии и записи ({0});;Все файлы (*)</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Сохранённая партия</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Layout of the mines</source>
        <translation>Расстановка мин</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Piskvork record</source>
        <translation>Запись Piskvork</translation>
    </message>
    <message>
        <source>SGF record</source>
        <translation>Запись SGF</translation>
    </message>
    <message>
        <source>RenLib library</source>
        <translation>Библиотека RenLib</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>Список ходов</translation>
    </message>
    <message>
        <source>Picture of the board</source>
        <translation>Изображение позиции</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>Импорт папки</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Choose a Game</source>
        <translation>Выбор партии</translation>
    </message>
</context>
<context>
    <name>gomoku</name>
    <message>
        <source>Black won</source>
        <translation>Победа чёрных</translation>
    </message>
    <message>
        <source>White won</source>
        <translation>Победа белых</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>{0}, against {1}</source>
        <extracomment>{0} is the board with its rule, and {1} the computer&apos;s level or an engine&apos;s name.</extracomment>
        <translation>{0}, соперник: {1}</translation>
    </message>
</context>
<context>
    <name>guess</name>
    <message>
        <source>From there, the best play wins {0} of the time.</source>
        <translation>При лучшей игре шанс победить отсюда — {0}.</translation>
    </message>
    <message>
        <source>It is a 50/50 that no clue can ever settle, so waiting gains nothing.</source>
        <translation>Это 50/50, которое не разрешит никакая цифра, так что ждать незачем.</translation>
    </message>
    <message>
        <source>It best combines safety with the chance of a safe move next.</source>
        <translation>Здесь лучше всего сочетаются безопасность и шанс на безопасный следующий ход.</translation>
    </message>
</context>
<context>
    <name>history</name>
    <message>
        <source>Game</source>
        <extracomment>The kind of game, and not one that was played.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Внесена</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Идёт</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Вы победили</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Вы проиграли</translation>
    </message>
</context>
<context>
    <name>learn</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>it holds another game</source>
        <translation>в файле другая игра</translation>
    </message>
    <message>
        <source>Your problems</source>
        <translation>Ваши задачи</translation>
    </message>
    <message>
        <source>Your rating: about {0}.</source>
        <translation>Ваш рейтинг: около {0}.</translation>
    </message>
    <message>
        <source>Your rating: {0}.</source>
        <translation>Ваш рейтинг: {0}.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
</context>
<context>
    <name>minesweeper</name>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>{0}, no guessing</source>
        <translation>{0}, без угадывания</translation>
    </message>
</context>
<context>
    <name>openings</name>
    <message>
        <source>D1 Kansei</source>
        <translation>D1 Кансэй</translation>
    </message>
    <message>
        <source>D2 Keigetsu</source>
        <translation>D2 Кэйгэцу</translation>
    </message>
    <message>
        <source>D3 Sosei</source>
        <translation>D3 Сосэй</translation>
    </message>
    <message>
        <source>D4 Kagetsu</source>
        <translation>D4 Кагэцу</translation>
    </message>
    <message>
        <source>D5 Zangetsu</source>
        <translation>D5 Дзангэцу</translation>
    </message>
    <message>
        <source>D6 Ugetsu</source>
        <translation>D6 Угэцу</translation>
    </message>
    <message>
        <source>D7 Kinsei</source>
        <translation>D7 Кинсэй</translation>
    </message>
    <message>
        <source>D8 Shogetsu</source>
        <translation>D8 Сёгэцу</translation>
    </message>
    <message>
        <source>D9 Kyugetsu</source>
        <translation>D9 Кюгэцу</translation>
    </message>
    <message>
        <source>D10 Shingetsu</source>
        <translation>D10 Сингэцу</translation>
    </message>
    <message>
        <source>D11 Zuisei</source>
        <translation>D11 Дзуйсэй</translation>
    </message>
    <message>
        <source>D12 Sangetsu</source>
        <translation>D12 Сангэцу</translation>
    </message>
    <message>
        <source>D13 Yusei</source>
        <translation>D13 Юсэй</translation>
    </message>
    <message>
        <source>I1 Chosei</source>
        <translation>I1 Тёсэй</translation>
    </message>
    <message>
        <source>I2 Kyogetsu</source>
        <translation>I2 Кёгэцу</translation>
    </message>
    <message>
        <source>I3 Kosei</source>
        <translation>I3 Косэй</translation>
    </message>
    <message>
        <source>I4 Suigetsu</source>
        <translation>I4 Суйгэцу</translation>
    </message>
    <message>
        <source>I5 Ryusei</source>
        <translation>I5 Рюсэй</translation>
    </message>
    <message>
        <source>I6 Ungetsu</source>
        <translation>I6 Унгэцу</translation>
    </message>
    <message>
        <source>I7 Hogetsu</source>
        <translation>I7 Хогэцу</translation>
    </message>
    <message>
        <source>I8 Rangetsu</source>
        <translation>I8 Рангэцу</translation>
    </message>
    <message>
        <source>I9 Gingetsu</source>
        <translation>I9 Гингэцу</translation>
    </message>
    <message>
        <source>I10 Myojo</source>
        <translation>I10 Мёдзё</translation>
    </message>
    <message>
        <source>I11 Shagetsu</source>
        <translation>I11 Сягэцу</translation>
    </message>
    <message>
        <source>I12 Meigetsu</source>
        <translation>I12 Мэйгэцу</translation>
    </message>
    <message>
        <source>I13 Suisei</source>
        <translation>I13 Суйсэй</translation>
    </message>
</context>
<context>
    <name>players</name>
    <message>
        <source>Black</source>
        <translation>Чёрные</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белые</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Первый игрок</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Второй игрок</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сильный</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>{0} (step {1})</source>
        <translation>{0} (ступень {1})</translation>
    </message>
    <message>
        <source>Step {0}</source>
        <translation>Ступень {0}</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Игра вдвоём</translation>
    </message>
    <message>
        <source>Match my strength</source>
        <translation>По моим силам</translation>
    </message>
    <message>
        <source>Computer: {0}</source>
        <translation>Компьютер: {0}</translation>
    </message>
    <message>
        <source>You begin (Black)</source>
        <translation>Вы начинаете (чёрные)</translation>
    </message>
    <message>
        <source>You go second (White)</source>
        <translation>Вы отвечаете (белые)</translation>
    </message>
    <message>
        <source>{0} {2} : {3} {1}. Draws: {4}.</source>
        <extracomment>{0} and {1} are names, and {2} and {3} their wins.</extracomment>
        <translation>{0} {2} : {3} {1}. Ничьих: {4}.</translation>
    </message>
</context>
<context>
    <name>presets</name>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Профессионал</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>No guessing, one number at a time</source>
        <translation>Без угадывания, по одной цифре</translation>
    </message>
    <message>
        <source>No guessing, two numbers together</source>
        <translation>Без угадывания, пары цифр</translation>
    </message>
    <message>
        <source>No guessing, long chains</source>
        <translation>Без угадывания, длинные цепочки</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Без угадывания</translation>
    </message>
</context>
<context>
    <name>routes</name>
    <message>
        <source>Re&amp;view</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Efficiency</source>
        <translation>&amp;Эффективность</translation>
    </message>
    <message>
        <source>Anal&amp;yse</source>
        <translation>&amp;Анализ</translation>
    </message>
    <message>
        <source>Play &amp;On from Here</source>
        <translation>Играть отс&amp;юда</translation>
    </message>
    <message>
        <source>Play On</source>
        <translation>Доиграть</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>Freestyle</source>
        <translation>Свободные</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Стандарт</translation>
    </message>
    <message>
        <source>Renju</source>
        <translation>Рэндзю</translation>
    </message>
    <message>
        <source>First stone in the centre</source>
        <translation>Первый камень в центр</translation>
    </message>
    <message>
        <source>Taraguchi-10</source>
        <translation>Тарагучи-10</translation>
    </message>
    <message>
        <source>Soosõrv-8</source>
        <translation>Соосырв-8</translation>
    </message>
    <message>
        <source>Five in a row wins.</source>
        <translation>Пять в ряд — победа.</translation>
    </message>
    <message>
        <source>Exactly five in a row wins.</source>
        <translation>Ровно пять в ряд — победа.</translation>
    </message>
    <message>
        <source>Renju: Black has forbidden points.</source>
        <translation>Рэндзю: у чёрных есть фолы.</translation>
    </message>
    <message>
        <source>{0} is forbidden: in Renju, Black may not make six or more in a row.</source>
        <translation>{0} — фол: в рэндзю чёрным нельзя строить шесть и больше в ряд.</translation>
    </message>
    <message>
        <source>{0} is forbidden: in Renju, Black may not make two fours at once.</source>
        <translation>{0} — фол: в рэндзю чёрным нельзя строить две четвёрки сразу.</translation>
    </message>
    <message>
        <source>{0} is forbidden: in Renju, Black may not make two open threes at once.</source>
        <translation>{0} — фол: в рэндзю чёрным нельзя строить две открытые тройки сразу.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Свободный</translation>
    </message>
    <message>
        <source>Swap2 opening</source>
        <translation>Дебют Swap2</translation>
    </message>
</context>
<context>
    <name>side column</name>
    <message>
        <source>32</source>
        <extracomment>The least width of the column beside the board, in letters. Raise it if a row is clipped.</extracomment>
        <translation>52</translation>
    </message>
</context>
<context>
    <name>tools</name>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
</context>
</TS>

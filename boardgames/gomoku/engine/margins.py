"""The search's rules of thumb: what a move costs, and when a node or a move is not worth it.

Depths are in fractions of `ONE_PLY`. `constants.py` holds the tuned numbers.
"""

from boardgames.gomoku.engine import constants as c


def move_cost(threat: int, situation: int) -> int:
    """The depth that a move takes, by the threat that it makes and the one that it faces."""
    if threat >= c.FOUR:
        return c.FOUR_COST
    if situation == c.QUIET:
        return c.ONE_PLY if threat == c.NO_THREAT else c.THREE_COST
    return c.THREE_DEFENCE_COST if situation == c.FACING_THREE else c.FOUR_THREE_DEFENCE_COST


def table_margin(lacking_depth: int, is_high: bool) -> int:
    """How far above or below the window a score must be, to do for a search that much deeper."""
    if is_high:
        return c.TABLE_HIGH_MARGIN + ((c.TABLE_HIGH_PER_PLY * lacking_depth) >> c.DEPTH_BITS)
    return c.TABLE_LOW_MARGIN + ((c.TABLE_LOW_PER_PLY * lacking_depth) >> c.DEPTH_BITS)


def razor_margin(depth: int, volatility: int, situation: int) -> int:
    """How far below the window an evaluation leaves no hope but a VCF."""
    margin = c.RAZOR_MARGIN + ((c.RAZOR_PER_PLY * depth) >> c.DEPTH_BITS)
    margin += (c.RAZOR_PER_VOLATILITY * volatility) >> 6
    return margin if situation == c.QUIET else margin + c.DEFENCE_MARGIN


def futility_margin(depth: int, volatility: int, situation: int) -> int:
    """How far above the window an evaluation is out of the opponent's reach."""
    margin = c.FUTILITY_MARGIN + ((c.FUTILITY_PER_PLY * depth) >> c.DEPTH_BITS)
    margin += (c.FUTILITY_PER_VOLATILITY * volatility) >> 6
    return max(0, margin if situation == c.QUIET else margin + c.DEFENCE_MARGIN)


def late_move_reduction(log_order: int, log_depth: int, gap: int, doubt: int) -> int:
    """The depth that a move loses by coming late, and `gap` behind the first in priority."""
    rate = c.LMR_PER_ORDER + ((c.LMR_PER_DEPTH * log_depth) >> c.LOG_BITS)
    for_order = (log_order * rate) >> (2 * c.LOG_BITS)
    return for_order + ((gap * c.LMR_PER_POLICY + doubt * c.LMR_PER_DOUBT) >> c.POLICY_BITS)


def node_relief(situation: int, volatility: int, is_pv: bool, is_root: bool) -> int:
    """How much less all of a node's moves are reduced, by its kind."""
    relief = c.LMR_QUIET_RELIEF if situation == c.QUIET else c.LMR_DEFENCE_RELIEF
    relief += is_pv * c.LMR_PV_RELIEF + is_root * c.LMR_ROOT_RELIEF
    return relief + ((volatility * c.LMR_RELIEF_PER_VOLATILITY) >> 8)


def window_relief(alpha: int, evaluation: int, best: int) -> int:
    """The same by how the node stands: it pays to look on where the best move disappoints."""
    if abs(alpha) >= c.WIN_THRESHOLD:  # An evaluation says nothing of the way to a proof.
        return 0
    deficit = max(-c.MAX_DEFICIT, min(alpha - evaluation, c.MAX_DEFICIT))
    shortfall = min(alpha - best, c.MAX_DEFICIT) if best > -c.WIN_THRESHOLD else 0
    return (shortfall * c.LMR_RELIEF_PER_SHORTFALL - deficit * c.LMR_PER_DEFICIT) >> 8

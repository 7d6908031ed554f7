"""How selective the search is. Depths are in sixteenths of a ply, and appeal as the network's."""


class Tuning:
    """The values that won matches against their neighbours."""

    def __init__(self) -> None:
        # The depth that a move costs.
        self.defence_cost = 8
        self.four_cost = 12
        self.three_cost = 16
        # The further depth that a later move is searched less: for each 128 of appeal that it
        # lacks, for each doubling of its place in the order, and for that times each doubling of
        # the depth, in sixteenths.
        self.gap_reduction = 8
        self.order_reduction = 64
        self.depth_reduction = 32
        self.principal_relief = 12
        # A move is skipped if its reductions would leave this much less than no depth.
        self.slack = 24
        self.defence_slack = 40
        # Scores this far outside the window, and so much more a ply, end the search of a position.
        self.futility = 40
        self.futility_slope = 70
        self.razor = 150
        self.razor_slope = 150
        self.pass_margin = 100
        self.pass_reduction = 56
        self.unhinted_reduction = 8
        # Appeal that is earned by success elsewhere in the tree.
        self.killer_appeal = 100
        self.reply_appeal = 100
        self.history_appeal = 200
        self.history_step = 40
        self.fours_budget = 16
        self.window = 40

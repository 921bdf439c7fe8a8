"""The house rules' options, by what they change."""

PLAY_OPTIONS = ("unnamed_jokers", "no_throw_back", "must_use_top_discard", "must_discard_to_go_out", "empty_stock")
DEAL_OPTIONS = ("decks", "jokers_per_deck", "hand_size")
POINT_OPTIONS = ("card_values", "low_ace", "joker_value", "going_out_bonus")

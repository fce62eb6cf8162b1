"""The line that says what to do now."""

from game.rules.subastral.view import SubastralView


def prompt(view: SubastralView) -> str:
    if view.step == "take" and (far := view.far_cloud):
        return f"Take another cloud's pile. The ends join, so cloud {far} may go to hand or journal."
    if view.step == "take":
        return "Take another cloud's pile: from the left to your hand, or from the right to your journal."
    if view.step == "order":
        return f"Several biomes are new. Click the one to start pile {len(view.journals[view.to_act]) + 1}."
    if view.hand_sizes[view.to_act]:
        return "Drag a card from your hand to the cloud with its number."
    return "You have no cards. Click the deck to draw one."


def onlooker_prompt(view: SubastralView) -> str:
    if view.step == "take":
        return f"played on cloud {view.played_on}, and is choosing another cloud's pile to take."
    if view.step == "order":
        return f"is choosing which new biome starts pile {len(view.journals[view.to_act]) + 1}."
    if view.hand_sizes[view.to_act]:
        return "is choosing a card to play on its cloud."
    return "has no cards, and must draw one."

from game.options import HouseRule
from game.storage import saves
from scenes.rulebook import markdown
from tests.kit.games import all_of, every_game, new_match
from tests.kit.sitting import Sitting

pytestmark = every_game


def house_rules_of(rules):
    return [option for option in rules.options if isinstance(option, HouseRule)]


def test_the_seating_menu_offers_every_house_rule_and_none_is_on_until_it_is_chosen(rules):
    sitting, keys = Sitting(), [house_rule.key for house_rule in house_rules_of(rules)]
    sitting.use(rules.id)
    assert ("house_rules" in [control.key for control in sitting.scene.controls()]) == bool(keys)
    if keys:
        for control in ("house_rules", keys[-1], "done"):
            sitting.use(control)
        sitting.start()
        options = sitting.table.match.seating.options
        assert [key for key in keys if options[key]] == keys[-1:]


def test_a_new_save_keeps_its_house_rules_off(rules, tmp_path):
    match = new_match(rules.id, all_of("random", rules.min_players))
    saves.Save(match, tmp_path / "game.json").write()
    assert saves.read(tmp_path / "game.json").match.seating.options == match.seating.options


def test_the_rulebook_names_every_house_rule(rules):
    for house_rule in house_rules_of(rules):
        section = markdown.page_file(rules.id).read_text("utf-8").split("\n## House rules\n")[1]
        assert f"**{house_rule.label}** (`{house_rule.key}`)" in section.split("\n## ")[0]

// The modules and names that the specification of Wizards, Thieves and Knights asks for.
#include "wtk/engine.hpp"
#include "wtk/exceptions.hpp"
#include "wtk/models.hpp"

#include <gmock/gmock.h>

namespace wtk {
namespace {

using testing::AllOf;
using testing::Field;
using testing::Throws;

TEST(WtkModels, WizardBeatsKnightBeatsThiefBeatsWizard) {
    using enum FightChoice;
    for (const auto& [winner, loser] :
         {std::pair{wizard, knight}, std::pair{knight, thief}, std::pair{thief, wizard}}) {
        EXPECT_EQ(Player::fight(winner, loser), FightResult::success);
        EXPECT_EQ(Player::fight(loser, winner), FightResult::failure);
        EXPECT_EQ(Player::fight(winner, winner), FightResult::draw);
    }
}

TEST(WtkModels, AChoiceIsItsNumberOrItsWordInAnyCaseTrimmed) {
    EXPECT_EQ(Player::select_attack("1"), FightChoice::knight);
    EXPECT_EQ(Player::select_attack(" 2 "), FightChoice::thief);
    EXPECT_EQ(Player::select_attack("3"), FightChoice::wizard);
    EXPECT_EQ(Player::select_defence("KNIGHT"), FightChoice::knight);
    EXPECT_EQ(Player::select_defence("\tThief"), FightChoice::thief);
    EXPECT_EQ(Player::select_defence("wizard "), FightChoice::wizard);
}

TEST(WtkModels, AnEnemyHasAsMuchHealthAsItsLevelAndThenThrowsEnemyDown) {
    EXPECT_EQ(Enemy{}.level(), 1);
    Enemy enemy{2};
    enemy.decrease_health();
    EXPECT_EQ(enemy.health(), 1);
    EXPECT_THAT([&] { enemy.decrease_health(); }, Throws<EnemyDown>(Field(&EnemyDown::level, 2)));
}

TEST(WtkModels, APlayerBelowOneHealthThrowsGameOverWithNameAndScore) {
    Player player{"Ada"};
    Enemy enemy{2};
    player.attack(enemy, FightChoice::wizard, FightChoice::knight);
    for (int wound = 0; wound < 4; ++wound) {
        player.decrease_health();
    }
    EXPECT_THAT([&] { player.defence(FightChoice::knight, FightChoice::wizard); },
                Throws<GameOver>(AllOf(Field(&GameOver::name, "Ada"), Field(&GameOver::score, 1))));
}

TEST(WtkModels, ANameIsTrimmedAndMayNotBeEmpty) {
    EXPECT_EQ(get_player_name("  Ada Lovelace "), "Ada Lovelace");
    EXPECT_EQ(get_player_name(" \t"), std::nullopt);
}

}  // namespace
}  // namespace wtk

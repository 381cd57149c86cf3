#include "quest.hpp"

#include <utility>

namespace erebor {
namespace {

/// How far the tunnel's fire climbs for a roll from 1 to 100.
constexpr int climb_for(int roll) {
    if (roll <= 50) {
        return 0;
    }
    return roll <= 75 ? 1 : 2;
}

}  // namespace

void Quest::move(Offset offset) {
    begin_turn();
    const Place target{bilbo_.row + offset.rows, bilbo_.column + offset.columns};
    if (target == bilbo_) {
        turn_.emplace_back(Waited{bilbo_});
    } else if (!is_on_map(target) || world_[target] == square::wall) {
        turn_.emplace_back(Blocked{bilbo_, target});
    } else {
        step_to(target);
    }
}

void Quest::cheat(std::optional<Toggled::Cheat> choice) {
    begin_turn();
    if (choice) {
        bool& is_on = *choice == Toggled::Cheat::debug ? is_debugging_ : is_invulnerable_;
        is_on = !is_on;
        was_ever_invulnerable_ = was_ever_invulnerable_ || is_invulnerable_;
        turn_.emplace_back(Toggled{*choice, is_on});
    }
    turn_.emplace_back(Waited{bilbo_});
}

void Quest::let_smaug_act() {
    if (mode_ == Mode::in_hall) {
        breathe_on_hall();
    } else if (mode_ == Mode::in_tunnel) {
        breathe_up_tunnel();
    }
}

void Quest::quit() {
    begin_turn();
    ending_ = Ending::quit;
}

void Quest::begin_turn() {
    turn_.clear();
    stepped_into_fire_ = false;
}

void Quest::step_to(Place place) {
    turn_.emplace_back(Moved{bilbo_, place});
    bilbo_ = place;

    if (world_[place] == square::treasure) {
        world_[place] = square::empty;
        turn_.emplace_back(Looted{gold_, gold_ + gold_per_treasure});
        gold_ += gold_per_treasure;
    } else if (world_[place] == square::fire) {
        stepped_into_fire_ = true;
        burn(true);
    }

    if (ending_) {
        return;
    }
    if (place == door) {
        ending_ = Ending::escaped;
    } else if (mode_ == Mode::asleep && place.row == first_hall_row) {
        change_mode(Mode::in_hall);
    } else if (mode_ == Mode::in_hall && place == tunnel_mouth) {
        world_.put_out_fire();
        change_mode(Mode::in_tunnel);
    }
}

void Quest::change_mode(Mode mode) {
    turn_.emplace_back(ModeChanged{mode_, mode});
    mode_ = mode;
}

void Quest::burn(bool stepped_in) {
    const int before = hit_points_;
    if (!is_invulnerable_) {
        hit_points_ -= fire_damage;
    }
    turn_.emplace_back(Burnt{stepped_in, before, hit_points_});
    if (hit_points_ <= 0) {
        ending_ = Ending::slain;
    }
}

void Quest::breathe_on_hall() {
    world_.put_out_fire();
    Breathed breath;
    for (int row = first_hall_row; row <= last_hall_row; ++row) {
        for (int column = 0; column < column_count; ++column) {
            const Place place{row, column};
            if (world_[place] == square::empty && random_.chance(hall_fire_percent, 100)) {
                world_[place] = square::fire;
                breath.squares.push_back(place);
            }
        }
    }
    turn_.emplace_back(std::move(breath));
    if (world_[bilbo_] == square::fire) {
        burn(false);
    }
}

void Quest::breathe_up_tunnel() {
    if (!tunnel_fire_) {
        if (bilbo_ != tunnel_mouth) {
            tunnel_fire_ = tunnel_mouth;
            world_[tunnel_mouth] = square::fire;
            turn_.emplace_back(TunnelLit{});
        }
        return;
    }

    Place& top = *tunnel_fire_;
    const int roll = random_.between(1, 100);
    int climbed = 0;
    for (; climbed < climb_for(roll) && top != door; ++climbed) {
        --top.row;
        world_[top] = square::fire;
    }
    turn_.emplace_back(Climbed{roll, climbed, top});
    if (world_[bilbo_] == square::fire && !stepped_into_fire_) {
        burn(false);
    }
}

}  // namespace erebor

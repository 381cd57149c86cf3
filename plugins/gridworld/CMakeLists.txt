gamehost_add_game(gridworld game.cpp)

gamehost_add_game(four game.cpp)

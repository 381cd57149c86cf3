gamehost_add_game(2048 game.cpp)

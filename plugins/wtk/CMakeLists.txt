gamehost_add_game(wtk engine.cpp game.cpp models.cpp)

gamehost_add_game(erebor command.cpp game.cpp quest.cpp wording.cpp world.cpp)

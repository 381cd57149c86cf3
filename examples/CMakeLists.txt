# The example is built and tested as the bundled games are, but the host does not list it.
gamehost_add_game(lighthouse lighthouse.cpp)

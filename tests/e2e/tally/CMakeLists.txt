add_library(tally_rules OBJECT tally.cpp)
target_link_libraries(tally_rules PRIVATE gamehost::sdk)
set_target_properties(tally_rules PROPERTIES POSITION_INDEPENDENT_CODE ON)

foreach(step 1 10 13 40)
    gamehost_add_game(tally_${step} step.c $<TARGET_OBJECTS:tally_rules>)
    target_compile_definitions(tally_${step} PRIVATE STEP=${step})
    set_target_properties(tally_${step} PROPERTIES LINKER_LANGUAGE CXX)
endforeach()

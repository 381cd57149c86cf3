# open_window(), which loads the module on demand, so that the host neither links SDL nor needs it.
gamehost_add_module(ui_window module_surface.cpp)
target_compile_definitions(host_ui_window PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(host_ui_window PUBLIC host_ui_visual PRIVATE Boost::headers ${CMAKE_DL_LIBS})

pkg_check_modules(sdl IMPORTED_TARGET GLOBAL sdl2>=2.0.18 SDL2_ttf>=2.20 fontconfig harfbuzz)
if(NOT sdl_FOUND)
    message(STATUS "Without SDL2, SDL2_ttf, fontconfig and HarfBuzz, there will be no --ui window")
    return()
endif()

# Apart from the rest, so that tests can look at the shapes.
add_library(window_images OBJECT module/figures.cpp module/image.cpp module/sprites.cpp)
target_include_directories(window_images PUBLIC "${PROJECT_SOURCE_DIR}/host")
# The second keeps SDL's headers from including megabytes of processor intrinsics.
target_compile_definitions(window_images PUBLIC SDL_MAIN_HANDLED SDL_DISABLE_IMMINTRIN_H)
target_link_libraries(window_images PUBLIC gamehost::sdk PkgConfig::sdl)
set_target_properties(window_images PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden)

add_library(gamehost-window MODULE
    ../visual/palette.cpp
    module/board_renderer.cpp
    module/renderer.cpp
    module/keyboard.cpp
    module/fonts.cpp
    module/window.cpp)
target_link_libraries(gamehost-window PRIVATE window_images Boost::headers)
set_target_properties(gamehost-window PROPERTIES
    PREFIX ""
    CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${GAMEHOST_PRIVATE_DIR}")

add_subdirectory(view)

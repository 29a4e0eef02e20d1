# CMake 3.25 wants a file for each system, and has none for this one. It needs no settings.

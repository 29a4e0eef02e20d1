#pragma once

#include "core/export/export.h"

// The files that every native export has, whatever its engine. docs/engines/README.md lists them.
namespace feelbench {

/// level.bin, level.glb, navigation.bin, character.glb and character.json; and with a tape, tape.csv.
void add_native_data(const ExportRequest& request, Export& made);

/// What fb_level_load() reads.
std::string level_bytes(const World& world);

/// The level to look at. A solid that moves by itself is the node "moving_N", where N is its place in the level.
std::string level_glb(const World& world);

/// The model at its size in metres, standing on the origin and facing -Z, with a clip named for each role; and the
/// JSON that says how to play them. A model that cannot be read gives a capsule and a limitation.
void add_character_files(const Preset& preset, Export& made);

/// The kernel's source with the headers that it includes, and a CMakeLists.txt that builds it, all below `prefix`.
ExportFiles kernel_source(std::string_view prefix);

/// What the build made for one engine: "godot", "unity" or "web". Throws if there is nothing.
ExportFiles native_binaries(std::string_view engine, std::string_view prefix);

/// A file of the kernel's C example.
std::string example_file(std::string_view name);

/// The licence of a runtime and of the libraries in it.
std::string native_licence();

} // namespace feelbench

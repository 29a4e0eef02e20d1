#pragma once

#include "core/io/zip.h"
#include "core/levels/level.h"
#include "core/runs/preset.h"
#include "core/runs/tape.h"

namespace feelbench {

inline constexpr std::string_view bundle_format = "feelbench-bundle";
inline constexpr int bundle_version = 1;
inline constexpr std::string_view bundle_extension = ".feelbench";
inline constexpr std::size_t bundle_limit_mb = 1024;

/// The files of a bundle that are found by name.
inline constexpr std::string_view bundle_manifest = "bundle.json";
inline constexpr std::string_view bundle_preset = "preset.json";
inline constexpr std::string_view bundle_pinned = "preset-b.json";
inline constexpr std::string_view bundle_level = "level.json";

/// By its extension, in any case.
bool is_bundle_file(const Path& file);

struct BundleTake {
    std::string name;
    Tape tape;
    std::optional<Spawn> start; ///< where it begins, if not at the level's spawn
};

/// What is to be sent.
struct SharedWork {
    Preset preset;
    std::optional<Preset> pinned;
    Level level;
    std::vector<BundleTake> takes;
};

/// A zip of the work, with the models that it names and their textures. Throws if one of those models cannot be read.
std::string bundle_bytes(SharedWork work, Warnings& warnings);

/// A bundle in memory. Its presets and takes have been read; its level and models can be only once it is unpacked.
class Bundle {
public:
    /// These throw, naming `source`, on a bundle that is damaged, too large or too new.
    Bundle(std::string_view bytes, const std::string& source, Warnings& warnings);
    static Bundle read(const Path& file, Warnings& warnings);

    bool has_pinned() const { return has_pinned_; }
    /// Each is named by its file in the bundle.
    const std::vector<BundleTake>& takes() const { return takes_; }

    /// Returns a folder in `parent` that holds its files: a new one, or one that holds them all already. It is called
    /// `name`, with a number if that is taken. Nothing that exists is written to.
    Path unpack(const Path& parent, std::string_view name) const;
    /// Reads its level and models too, in a temporary folder, and says what it holds.
    std::string check(Warnings& warnings) const;

private:
    const ZipFile* find(std::string_view name) const;
    std::string text_of(std::string_view name) const;
    std::string place(std::string_view name) const;
    void read_takes(Warnings& warnings);
    bool is_unpacked_in(const Path& folder) const;
    void write_into(const Path& folder) const;

    std::string source_;
    std::vector<ZipFile> files_;
    std::vector<BundleTake> takes_;
    bool has_pinned_ = false;
};

} // namespace feelbench

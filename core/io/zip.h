#pragma once

#include "core/io/error.h"

#include <memory>
#include <span>
#include <string_view>

struct zip;

namespace feelbench {

inline constexpr std::size_t zip_entry_limit = 20'000;

/// A zip file in memory, whose entries are unpacked one at a time, so that a bad one does not spoil the rest.
class ZipReader {
public:
    struct Entry {
        /// UTF-8 with forward slashes, from UTF-8 or from the format's older code page, 437. A folder's ends with a
        /// slash. It may lead anywhere, so it is no path to write to.
        std::string name;
        /// Seconds from 1970 to its date and time, which a zip holds without a zone and are taken as local.
        std::int64_t modified = 0;
    };

    /// `bytes` must outlive the reader. Throws, naming `source`, if they are no zip or pass `zip_entry_limit`.
    ZipReader(std::string_view bytes, std::string source);

    const std::vector<Entry>& entries() const { return entries_; }
    /// Throws if the entry is damaged, has a password, or unpacks to more than `limit_mb` megabytes.
    std::string unpack(std::size_t index, std::size_t limit_mb) const;

private:
    std::string source_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::vector<Entry> entries_;
};

struct ZipFile {
    std::string name; ///< UTF-8, with forward slashes
    std::string bytes;

    bool operator==(const ZipFile&) const = default;
};

/// Every file, in the zip's order and without the folders. Throws if together they unpack to more than `limit_mb`
/// megabytes, or if a name is repeated or leads out of the zip. So each is safe to write under a folder.
std::vector<ZipFile> read_zip(std::string_view bytes, const std::string& source, std::size_t limit_mb);

/// Writes one of those, with its folders. It can be made again, so this does not wait for the disk as write_file()
/// does, which would take minutes for thousands of files.
void write_under(const Path& folder, const ZipFile& file);

/// The same files always give the same bytes. A name that ends with a slash makes a folder.
std::string zip_bytes(std::span<const ZipFile> files);

} // namespace feelbench

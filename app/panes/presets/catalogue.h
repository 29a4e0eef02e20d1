#pragma once

#include "core/io/error.h"

#include <QString>

namespace feelbench {

struct CatalogueEntry {
    Path file;
    QString title;
    QString description;
};

struct Shelf {
    QString title;
    std::vector<CatalogueEntry> entries;
};

/// Every built-in preset, grouped as resources/preset_shelves.json says. They are read once.
const std::vector<Shelf>& built_in_shelves();
std::vector<CatalogueEntry> built_in_level_entries();

} // namespace feelbench

#pragma once

#include "core/io/error.h"

#include <QString>

namespace feelbench {

struct CatalogueEntry {
    Path file;
    QString title;
    QString description;
};

struct Category {
    QString title;
    std::vector<CatalogueEntry> entries;
};

/// Every built-in preset, grouped as resources/preset_categories.json says, and every level. They are read once.
const std::vector<Category>& built_in_categories();
const std::vector<CatalogueEntry>& built_in_level_entries();

} // namespace feelbench

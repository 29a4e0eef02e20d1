#pragma once

#include <QString>

#include <vector>

namespace feelbench {

class Document;
class PickedModifier;
struct ParamCurve;

/// Which rows the inspector is asked for. Words or `only_changed` look through every tab and group.
struct RowFilter {
    std::string tab;
    int group = 0;
    QString words;
    bool only_changed = false;
    int modifier = -1;

    bool is_search() const { return only_changed || !words.trimmed().isEmpty(); }
    bool operator==(const RowFilter&) const = default;
};

/// A heading and its rows.
struct RowGroup {
    std::string id;
    QString title;
    std::vector<std::string> keys;
    int behaviour = -1; ///< its place in its group's list, if it is one

    bool operator==(const RowGroup&) const = default;
};

/// The rows that apply and pass the filter, under their headings. A curve has one row, for its selected point.
/// `picked` is the filter's modifier, or null.
std::vector<RowGroup> outline(const Document& document, const RowFilter& filter, const PickedModifier* picked);

/// The curve that a key is a point of, or null.
const ParamCurve* curve_with(const Document& document, std::string_view key);

/// The number after `list` in a key: 2 for "agents." in "agents.2.count". -1 if there is none.
int index_in(std::string_view key, std::string_view list);

} // namespace feelbench

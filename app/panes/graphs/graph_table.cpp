#include "app/panes/graphs/graph_table.h"

#include "app/panes/graphs/downsampler.h"
#include "app/playback/phases.h"

#include <fmt/format.h>

namespace feelbench {

std::string graph_table(const History& take, const History* ghost, const QStringList& keys) {
    std::string text = "time";
    std::vector<std::size_t> columns;
    for (const QString& key : keys) {
        columns.push_back(*History::column(key.toStdString()));
        text += (ghost ? QString(",%1,%1_b") : QString(",%1")).arg(key).toStdString();
    }
    text += ",state,events\n";
    const auto out = std::back_inserter(text);
    const auto add_cell = [&](double value) {
        text += ',';
        if (std::isfinite(value))
            fmt::format_to(out, "{}", static_cast<float>(value)); // a history keeps 32 bits
    };
    for (std::size_t row = 0; row < take.size(); ++row) {
        const History::Sample& sample = take.samples()[row];
        fmt::format_to(out, "{}", sample.time);
        for (const std::size_t column : columns) {
            add_cell(take.value(row, column));
            if (ghost)
                add_cell(value_at(*ghost, column, sample.time));
        }
        fmt::format_to(out, ",{},", name_of(sample.mode));
        for (const EventKind& kind : event_kinds)
            if (sample.events.*kind.happened)
                text.append(text.back() == ',' ? "" : " + ").append(kind.label);
        text += '\n';
    }
    return text;
}

} // namespace feelbench

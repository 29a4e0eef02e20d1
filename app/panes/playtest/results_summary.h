#pragma once

#include "core/playtest/misses.h"

#include <QScrollArea>

class QVBoxLayout;

namespace feelbench {

/// The votes, the figures of each variant, what the misses teach, and the comments.
class ResultsSummary : public QScrollArea {
    Q_OBJECT
public:
    ResultsSummary();

    void show_results(const Results& results);
    /// Call it after show_results(). `preset` is the name of the one that they were found under.
    void show_remedies(const QString& preset, const std::vector<Remedy>& remedies);

signals:
    void value_wanted(const QString& key, double value);

private:
    QVBoxLayout* column_ = nullptr;
    QWidget* remedies_ = nullptr;
};

} // namespace feelbench

#pragma once

#include "core/analysis/differences.h"

#include <QWidget>

class QLabel;

namespace feelbench {

/// A parameter's name over its values in A and B, with an arrow to copy it each way. Its object name is the key.
class DifferenceRow : public QWidget {
    Q_OBJECT
public:
    explicit DifferenceRow(QWidget* parent = nullptr);
    void show_difference(const Difference& difference);

signals:
    void copied_to_a();
    void copied_to_b();

private:
    QLabel* label_;
    QLabel* a_;
    QLabel* b_;
};

} // namespace feelbench

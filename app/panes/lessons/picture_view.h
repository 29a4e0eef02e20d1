#pragma once

#include "app/widgets/flowing_widget.h"
#include "core/lessons/lesson.h"

#include <QImage>

namespace feelbench {

/// Null if the picture's bytes are damaged.
QImage image_of(const LessonPassage& picture);

/// A lesson's picture, made smaller if it is wider than the pane.
class PictureView : public FlowingWidget {
public:
    PictureView(QImage image, const QString& words, QWidget* parent = nullptr);

    int heightForWidth(int width) const override { return fitted(width).height(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize fitted(int width) const;

    QImage image_;
    QImage scaled_;
};

} // namespace feelbench

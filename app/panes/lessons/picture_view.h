#pragma once

#include "core/lessons/lesson.h"

#include <QImage>
#include <QWidget>

namespace feelbench {

/// Null if the picture's bytes are damaged.
QImage image_of(const LessonPassage& picture);

/// A lesson's picture, made smaller if it is wider than the pane.
class PictureView : public QWidget {
public:
    PictureView(QImage image, const QString& words, QWidget* parent = nullptr);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return fitted(width).height(); }
    QSize sizeHint() const override { return {200, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return {40, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize fitted(int width) const;

    QImage image_;
    QImage scaled_;
};

} // namespace feelbench

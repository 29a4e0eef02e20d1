#include "app/panes/lessons/picture_view.h"

#include "app/document/qt_text.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace feelbench {

QImage image_of(const LessonPassage& picture) {
    QByteArray bytes = QByteArray::fromStdString(picture.picture);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true); // a photograph from a phone is often stored on its side
    return reader.read();
}

PictureView::PictureView(QImage image, const QString& words, QWidget* parent)
    : FlowingWidget(parent), image_(std::move(image)) {
    setObjectName("picture");
    setAccessibleName(words);
    setToolTip(plain_tooltip(words));
}

QSize PictureView::fitted(int width) const {
    const QSize room = image_.size().boundedTo({std::max(width, 1), 30 * fontMetrics().height()});
    return image_.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1});
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    const QSize size = fitted(width());
    if (const QSize pixels = size * devicePixelRatioF(); scaled_.size() != pixels)
        scaled_ = image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QRect area({(width() - size.width()) / 2, 0}, size);
    QPainter painter(this);
    // A drawing with a clear background was made for paper.
    painter.fillRect(area, Qt::white);
    painter.drawImage(area, scaled_);
}

} // namespace feelbench

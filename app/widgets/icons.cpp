#include "app/widgets/icons.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"
#include "core/io/built_ins.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QToolButton>

namespace feelbench {
namespace {

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString name) : name_(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIcon(name_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const Colors& colors = theme().colors();
        const QString color =
            (mode == QIcon::Disabled ? colors.border.lighter(theme().dark() ? 140 : 90) : colors.text).name();
        const QString key = QString("icon %1 %2 %3x%4").arg(name_, color).arg(size.width()).arg(size.height());
        QPixmap image;
        if (!size.isEmpty() && !QPixmapCache::find(key, &image)) {
            image = render(size, color);
            QPixmapCache::insert(key, image);
        }
        return image;
    }

private:
    QPixmap render(const QSize& size, const QString& color) const {
        QImage image(qt_path(data_folder() / "icons") + '/' + name_ + ".png");
        if (image.isNull())
            return {};
        const bool tinted = image.allGray();
        image = image.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                    .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        if (tinted) {
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), QColor(color));
        }
        return QPixmap::fromImage(image);
    }

    QString name_;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new ThemedIcon(name));
}

QToolButton* icon_button(const QString& name, const QString& text, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setIcon(icon(name));
    button->setAutoRaise(true);
    button->setToolTip(plain_tooltip(text));
    button->setAccessibleName(text);
    return button;
}

} // namespace feelbench

#include "app/widgets/pdf_page.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

namespace feelbench {

std::string pdf_bytes(const QString& title, const std::function<void(QPdfWriter&)>& paint) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    pdf.setPageSize(QPageSize(letter ? QPageSize::Letter : QPageSize::A4));
    pdf.setPageMargins({18, 12, 18, 12}, QPageLayout::Millimeter);
    pdf.setResolution(96);
    pdf.setTitle(title);
    pdf.setCreator("Feelbench");
    paint(pdf);
    return bytes.data().toStdString();
}

} // namespace feelbench

#pragma once

#include <QString>

#include <functional>
#include <string>

class QPdfWriter;

namespace feelbench {

/// A PDF on the paper of the user's country, with margins, at 96 pixels to the inch.
std::string pdf_bytes(const QString& title, const std::function<void(QPdfWriter&)>& paint);

} // namespace feelbench

#pragma once

#include "app/playback/history.h"

#include <QStringList>

namespace feelbench {

/// CSV of the whole take: time, those channels, state and events. The ghost's columns end in "_b".
std::string graph_table(const History& take, const History* ghost, const QStringList& keys);

} // namespace feelbench

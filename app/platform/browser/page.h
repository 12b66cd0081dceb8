#pragma once

#include <QJsonArray>
#include <functional>

// Calls between the program and the page around it. web/page/page.js is the other end.
namespace fanlight::platform {

/// Calls one of the page's functions.
QJsonValue askPage(const char* name, const QJsonArray& arguments = {});

/// Lets the page call `answer` by that name, in place of any earlier one.
void answerPage(const char* name, std::function<QJsonValue(const QString& argument)> answer);

} // namespace fanlight::platform

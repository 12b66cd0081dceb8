#pragma once

#include "app/classroom/lesson.h"

class QObject;

// A lesson and the program together, as one web page or as a SCORM 1.2 package.
namespace fanlight::classroom {

/// The name that the lesson has among a page's files.
inline constexpr QStringView packedLessonName = u"lesson.fanlight";

/// A page that holds a pupils' copy is homework to hand in, and one that holds a teacher's lesson
/// reports to an LMS. `done` may be called later. It gets nothing if there is no browser build.
void makeLessonPage(const Lesson& lesson, QObject* context,
                    const std::function<void(const QByteArray&)>& done);
[[nodiscard]] QString whyNoLessonPage();

/// `page` must hold the teacher's lesson.
[[nodiscard]] QByteArray writeScormPackage(const Lesson& lesson, const QByteArray& page);

} // namespace fanlight::classroom

#include "app/classroom/formats/lesson_page.h"

#include "app/classroom/formats/lesson_file.h"
#include "app/classroom/formats/workbook.h"
#include "app/classroom/formats/zip.h"
#include "app/classroom/identity.h"
#include "app/platform/abilities.h"
#include "app/platform/site_files.h"
#include "model/text/text_length.h"

#include <QRegularExpression>

namespace fanlight::classroom {

namespace {

QByteArray packFile(const QString& name, const QByteArray& bytes) {
    return R"(<script type="text/plain" data-file=")" + name.toUtf8() + R"(">)" + bytes.toBase64() +
           "</script>\n";
}

/// The site's fonts that the text needs. The blank page lists them, each by its script's name.
QStringList findFonts(const QByteArray& blank, const QString& text) {
    static const QRegularExpression list(uR"rx(data-fonts="([\w ]*)")rx"_s);
    QStringList names;
    for (const QString& script : list.match(QString::fromUtf8(blank)).captured(1).split(u' ')) {
        const QString letters =
            script == u"Latin" ? uR"([\x{180}-\x{2af}\x{460}-\x{52f}\x{1e00}-\x{1fff}])"_s
            : script == u"Symbols"
                ? uR"([\x{2b0}-\x{2ff}\x{1d00}-\x{1dbf}\x{2160}-\x{218f}\x{219a}-\x{21ff}\x{222c}-\x{2247}\x{2249}-\x{225f}\x{226c}-\x{2bff}])"_s
            : script == u"Han" ? uR"([\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}])"_s
                               : uR"(\p{sc=%1})"_s.arg(script);
        if (text.contains(QRegularExpression(letters)))
            names.append(u"fonts/%1.ttf"_s.arg(script));
    }
    return names;
}

} // namespace

void makeLessonPage(const Lesson& lesson, QObject* context,
                    const std::function<void(const QByteArray&)>& done) {
    const QByteArray own = writeLesson(lesson);
    platform::readSiteFiles({u"app/lesson-page.txt"_s}, context, [=](const QByteArrayList& blank) {
        if (blank.isEmpty())
            return done({});
        const QStringList names = findFonts(blank[0], QString::fromUtf8(own))
                                  << u"app/unpacker.bin"_s << u"app/fanlight.bin"_s;
        platform::readSiteFiles(names, context, [=](const QByteArrayList& contents) {
            QByteArray packed = packFile(packedLessonName.toString(), own);
            for (qsizetype index = 0; index < contents.size(); ++index)
                packed += packFile(names[index], contents[index]);
            done(contents.isEmpty()
                     ? QByteArray()
                     : QByteArray(blank[0]).insert(blank[0].lastIndexOf("</body>"), packed));
        });
    });
}

QString whyNoLessonPage() {
    return platform::abilities().namesFiles
               ? tr("This needs Fanlight’s browser build, which is not installed beside this "
                    "program. scripts/web makes it.")
               : tr("The program could not be fetched from Fanlight’s site. Check the connection, "
                    "and try again.");
}

QByteArray writeScormPackage(const Lesson& lesson, const QByteArray& page) {
    constexpr int longestTitle = 200;
    const QString title = model::charactersWithin(lesson.title.simplified(), longestTitle);
    const QString manifest = uR"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="fanlight-%1" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>%2</title>
      <item identifier="lesson" identifierref="page"><title>%2</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
)"_s.arg(digestOf({lesson.id}), escapeForXml(title.isEmpty() ? u"Fanlight"_s : title));
    return writeZip({{u"imsmanifest.xml"_s, manifest.toUtf8()}, {u"index.html"_s, page}});
}

} // namespace fanlight::classroom

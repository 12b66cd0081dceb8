// Fills in a .ts file that lupdate made. Each text is lengthened and put between ‹ and ›, with its
// placeholders left outside the marks. A plural ends in a letter for its form: a, b, c and so on.
#include <QFile>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

QString marked(QString source, const QString& form) {
    static const QRegularExpression placeholder(uR"((%L?[\dn]))"_s);
    const QString padding(1 + source.size() / 4, u'~');
    return u'‹' + source.replace(placeholder, uR"(›\1‹)"_s) + padding + form + u'›';
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3)
        return 2;
    QFile input(QString::fromLocal8Bit(argv[1]));
    QFile output(QString::fromLocal8Bit(argv[2]));
    if (!input.open(QIODevice::ReadOnly) || !output.open(QIODevice::WriteOnly))
        return 1;
    QString source;
    char16_t form = u'a';
    for (QString element :
         QString::fromUtf8(input.readAll()).remove(uR"( type="unfinished")"_s).split(u'<')) {
        if (element.startsWith(u"source>")) {
            source = element.section(u'>', 1);
            form = u'a';
        } else if (element == u"translation>") {
            element += marked(source, {});
        } else if (element == u"numerusform>") {
            element += marked(source, QChar(form++));
        }
        if (!element.isEmpty())
            output.write((u'<' + element).toUtf8());
    }
    return output.flush() ? 0 : 1;
}

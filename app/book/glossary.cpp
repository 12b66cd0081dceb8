#include "app/book/glossary.h"

#include "app/kit/language.h"
#include "model/files/storage.h"

#include <QTextBlock>
#include <QTextDocument>

#include <map>

namespace fanlight::book {

const QList<Term>& glossary() {
    static std::map<QString, QList<Term>> read;
    const auto [entry, isNew] =
        read.try_emplace(kit::localisedResource(u"chapters"_s, u"glossary.md"_s));
    QList<Term>& terms = entry->second;
    if (isNew) {
        QTextDocument document;
        document.setMarkdown(QString::fromUtf8(files::readFile(entry->first)),
                             QTextDocument::MarkdownNoHTML);
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
            if (block.blockFormat().headingLevel() == 2)
                terms.append({block.text(), block.next().text()});
        std::ranges::sort(terms, {}, [](const Term& term) { return term.name.toCaseFolded(); });
    }
    return terms;
}

const Term* findTerm(const QString& words) {
    for (const QString& name : {words, words.endsWith(u's') ? words.chopped(1) : words})
        for (const Term& term : glossary())
            if (term.name.compare(name, Qt::CaseInsensitive) == 0)
                return &term;
    return nullptr;
}

} // namespace fanlight::book

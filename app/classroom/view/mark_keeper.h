#pragma once

#include "app/classroom/formats/mark_book.h"
#include "app/kit/services.h"

#include <QTimer>

namespace fanlight::classroom {

/// Keeps the teacher's mark book in its file, a change at a time.
class MarkKeeper : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the Lessons")
    /// Where it is kept, as a sentence.
    Q_PROPERTY(QString place READ place NOTIFY kept)
    /// Why it cannot be read or saved just now.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY kept)
    /// What has just been removed, if it can be put back.
    Q_PROPERTY(QString removed MEMBER m_removedName NOTIFY kept)
    /// All that has been removed and can be put back, with the latest first.
    Q_PROPERTY(QStringList bin READ bin NOTIFY kept)
    /// The paths of the other mark books that have been open here.
    Q_PROPERTY(QStringList others READ others NOTIFY kept)

public:
    MarkKeeper(kit::Services& services, QObject* parent);

    /// Its file is read on first use.
    [[nodiscard]] MarkBook& book();
    [[nodiscard]] QString place() const;
    [[nodiscard]] QStringList others() const;
    [[nodiscard]] QStringList bin() const;

    /// Makes a change to the book as it now stands in its file, and saves it. A refusal is shown.
    void edit(const std::function<void(MarkBook&)>& change);
    void remove(const QString& name, const std::function<MarkBook::Removed(MarkBook&)>& take);
    /// Takes in what other windows have saved, and saves what waits. Returns whether all is safe.
    bool sync();
    /// With marks that cannot be saved, it says so, and is false the first time.
    [[nodiscard]] bool mayClose();

    /// A desktop goes on in that file. A browser cannot, and adds what is in it to its own.
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void putBack(int index);
    Q_INVOKABLE void emptyBin();
    Q_INVOKABLE void askToOpen();
    Q_INVOKABLE void askToMerge();
    Q_INVOKABLE void askToMove();
    Q_INVOKABLE void saveCopy();

signals:
    /// What is in the book has changed.
    void changed();
    void kept();

private:
    [[nodiscard]] QString usualPath() const;
    [[nodiscard]] QString chosenPath() const;
    /// Returns whether anything came in.
    bool takeInOthers();
    void save();
    void merge(const QString& path);
    void moveTo(const QString& path);
    void goOnIn(MarkBook other);

    kit::Services& m_services;
    std::optional<MarkBook> m_book;
    QString m_problem;
    bool m_hasWarned = false;
    QString m_removedName;
    std::vector<Binned> m_bin;
    QTimer m_retrying;
};

} // namespace fanlight::classroom

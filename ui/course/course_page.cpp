#include "ui/course/course_page.h"

#include <QDesktopServices>
#include <QGridLayout>
#include <QProgressBar>

#include "ui/course/hand_in_dialog.h"
#include "ui/course/lesson_page.h"
#include "ui/course/scrolling.h"
#include "ui/widgets/file_chooser.h"
#include "ui/widgets/format.h"

namespace rowscope::ui {

Page* makeCoursePage(Session& session) {
  if (LessonRun* run = LessonRun::of(session)) return new LessonPage(session, *run);
  return new CoursePage(session);
}

CoursePage::CoursePage(Session& session)
    : Page(tr("Course"), tr("Learn HBase on a real engine. Each lesson has a sandbox of its own.")),
      session_(session),
      body_(column({})),
      banner_(named("courseBanner", new Banner)),
      state_(named("courseState", new StateView(boxed(body_)))),
      builtIn_(named("builtInCourse", button(tr("Built-in course"), "mortarboard"))),
      handIn_(named("handIn", button(tr("Hand in…"), "box-arrow-up"))) {
  auto* other = named("openCourse", button(tr("Open a teacher's course…"), "folder2-open"));
  for (QPushButton* action : {builtIn_, other, handIn_}) addToHeader(action);
  builtIn_->hide();
  handIn_->setEnabled(false);
  setBody(column({banner_, {state_, 1}}));
  state_->showLoading(tr("Reading your progress…"));
  connect(builtIn_, &QPushButton::clicked, this, [this] { openCourse({}); });
  connect(other, &QPushButton::clicked, this, &CoursePage::askForCourse);
  connect(handIn_, &QPushButton::clicked, this, &CoursePage::handIn);
}

void CoursePage::showEvent(QShowEvent* /*event*/) { load(std::nullopt); }

Result<CoursePage::Overview> CoursePage::readOverview(const std::optional<QString>& folder) {
  Overview overview{.memory = CourseMemory::load()};
  if (folder) overview.memory.folder = *folder;
  const std::string path = overview.memory.folder.toStdString();
  RS_LET(auto course, path.empty() ? lessons::Course::builtIn() : lessons::Course::load(path));
  if (folder) overview.memory.save();
  const lessons::Progress progress = progressOf(course);
  for (const lessons::Lesson& lesson : course.lessons) {
    // Work that cannot be read says why when its lesson is opened.
    const auto kept = progress.load(lesson);
    using enum LessonTile::Standing;
    overview.standings.push_back(!kept ? Begun : !*kept ? New : (*kept)->passed ? Passed : Begun);
  }
  overview.course = std::make_shared<lessons::Course>(std::move(course));
  return overview;
}

void CoursePage::load(const std::optional<QString>& folder) {
  job_.run([folder](const api::Context& /*context*/) { return readOverview(folder); },
           [this, folder](Result<Overview> read) {
             if (!read && folder) return banner_->showError(read.error());
             if (!read) {
               return state_->showError(read.error(), [this] { load(std::nullopt); },
                                        {tr("Built-in course"), [this] { openCourse({}); }});
             }
             if (folder) banner_->hide();
             overview_ = *std::move(read);
             showOverview();
           });
}

void CoursePage::showOverview() {
  using enum LessonTile::Standing;
  const auto& standings = overview_.standings;
  const auto passed = std::ranges::count(standings, Passed);
  const bool begun = std::ranges::count(standings, New) < std::ssize(standings);
  const size_t next =
      std::ranges::find_if(standings, [](auto each) { return each != Passed; }) - standings.begin();
  builtIn_->setVisible(!overview_.memory.folder.isEmpty());
  handIn_->setEnabled(begun);

  auto* bar = new QProgressBar;
  bar->setRange(0, static_cast<int>(standings.size()));
  bar->setValue(static_cast<int>(passed));
  bar->setTextVisible(false);
  bar->setFixedHeight(6);
  QString tally = tr("%1 of %2 lessons passed").arg(passed).arg(standings.size());
  bar->setAccessibleName(tally);
  if (!overview_.memory.folder.isEmpty())
    tally = toQString(overview_.course->name) + QStringLiteral("  ·  ") + tally;
  QBoxLayout* top =
      row({{column({named("progress", new ElidedLabel(tally, TextStyle::Strong)), bar}, 6), 1}}, 24);
  if (next < standings.size()) {
    auto* go = named(
        "continue", button((begun ? tr("Continue with lesson %1") : tr("Start with lesson %1")).arg(next + 1),
                           "play-fill", ButtonKind::Primary));
    connect(go, &QPushButton::clicked, this,
            [this, next] { LessonRun::open(session_, overview_.course, next); });
    top->addWidget(go);
  }
  delete std::exchange(shown_, boxed(column({top, {makeMap(next), 1}}, 4)));
  body_->addWidget(shown_);
  state_->showContent();
}

QWidget* CoursePage::makeMap(size_t next) {
  constexpr int kColumns = 5;
  auto* grid = new QGridLayout;
  grid->setSpacing(8);
  for (int i = 1; i <= kColumns; ++i) grid->setColumnStretch(i, 1);
  const auto& lessons = overview_.course->lessons;
  int line = -1;
  int place = 0;
  for (size_t i = 0; i < lessons.size(); ++i) {
    const bool opensChapter = i == 0 || showText(lessons[i].chapter) != showText(lessons[i - 1].chapter);
    if (opensChapter || place == kColumns) {
      ++line;
      place = 0;
    }
    if (opensChapter && !lessons[i].chapter.empty()) {
      auto* chapter = new Label(showText(lessons[i].chapter), TextStyle::Strong, Role::Dim);
      chapter->setWordWrap(true);
      chapter->setFixedWidth(104);
      grid->addWidget(chapter, line, 0);
    }
    auto* tile = new LessonTile(i + 1, showText(lessons[i].title), overview_.standings[i], i == next);
    tile->setObjectName(toQString(lessons[i].id));
    connect(tile, &QAbstractButton::clicked, this,
            [this, i] { LessonRun::open(session_, overview_.course, i); });
    grid->addWidget(tile, line, ++place);
  }
  QScrollArea* area = scrollingColumn(column({grid}));
  area->setFocusPolicy(Qt::NoFocus);
  return area;
}

void CoursePage::askForCourse() {
  chooseFolder(this, tr("The folder of the course's lessons"), overview_.memory.folder,
               [this](const QString& folder) { openCourse(folder); });
}

void CoursePage::handIn() {
  auto* dialog = new HandInDialog(this, overview_.course, overview_.memory.student);
  connect(dialog, &QDialog::accepted, this, [this, dialog] {
    const QUrl report = QUrl::fromLocalFile(dialog->reportPath());
    banner_->showMessage(Role::Good, tr("Your work is ready to hand in"),
                         tr("Give your teacher %1").arg(dialog->handInPath()),
                         {tr("Open the lab report"), [report] { QDesktopServices::openUrl(report); }});
    load(std::nullopt);
  });
  dialog->open();
}

}  // namespace rowscope::ui

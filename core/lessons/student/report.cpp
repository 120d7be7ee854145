#include "lessons/student/report.h"

#include <absl/strings/str_replace.h>

#include "lessons/checks/verdict.h"
#include "lessons/lab/activity.h"
#include "lessons/lab/lesson_clock.h"

namespace rowscope::lessons {
namespace {

constexpr std::string_view kReportStyle = R"(
body { font: 15px/1.55 system-ui, sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em; color: #1c2330 }
h2 { margin-top: 2em; border-bottom: 1px solid #ccd2dc } h3 { font-size: 1em; margin-bottom: .3em }
table { border-collapse: collapse; width: 100% } td { padding: .25em .6em; vertical-align: top; border-top: 1px solid #e4e8ee }
code, pre { font: 13px/1.45 ui-monospace, monospace } pre { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }
.good { color: #13753a } .bad { color: #b3261e } .quiet { color: #5b6575 } .narrow { width: 1%; white-space: nowrap }
)";

std::string escapedHtml(std::string_view text) {
  return absl::StrReplaceAll(std::string(text),
                             {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

class ReportWriter {
 public:
  explicit ReportWriter(Language language) : language_(language) {}

  /// Of Markdown it keeps only what stands in backticks.
  std::string html(const Text& text) const {
    std::string result;
    bool code = false;
    const std::string source =
        ' ' + escapedHtml(absl::StrReplaceAll(text.in(language_), {{"```", "`"}})) + ' ';
    for (size_t i = 1; i + 1 < source.size(); ++i) {
      // Between spaces, a star multiplies.
      const bool emphasis = !code && source[i] == '*' && (source[i - 1] != ' ' || source[i + 1] != ' ');
      if (source[i] == '`') {
        code = !code;
        result += code ? "<code>" : "</code>";
      } else if (!emphasis) {
        result += source[i];
      }
    }
    return code ? result + "</code>" : result;
  }

  std::string prediction(const Lesson& lesson, size_t choice) const {
    if (!lesson.prediction) return {};
    const Prediction& asked = *lesson.prediction;
    std::string section = fmt::format("<h3>{}</h3><p>{}</p>", html({"Prediction", "预测"}), html(asked.ask));
    if (choice == 0 || choice > asked.choices.size())
      return section + fmt::format("<p class=quiet>{}</p>", html({"None was made.", "未作预测。"}));
    const Text& chosen = asked.choices[choice - 1];
    return section +
           fmt::format("<p>{} {}</p>",
                       html(choice == asked.answer
                                ? say("I predicted, rightly: {}.", "我的预测正确：{}。", chosen)
                                : say("I predicted: {}. In fact: {}.", "我的预测：{}。实际情况：{}。", chosen,
                                      asked.choices[asked.answer - 1])),
                       html(asked.because));
  }

  std::string checks(const Lesson& lesson, const Verdict& verdict, const Notes& notes) const {
    std::string rows;
    for (size_t i = 0; i < lesson.checks.size(); ++i) {
      const Outcome& outcome = verdict.outcomes[i];
      std::string words = html(lesson.checks[i].goal);
      const auto* question = std::get_if<Question>(&lesson.checks[i].rule);
      if (const auto answer = notes.answers.find(i + 1);
          question && answer != notes.answers.end() && answer->second - 1 < question->choices.size())
        words += "<br>" + html(say("My answer: {}", "我的回答：{}", question->choices[answer->second - 1]));
      if (outcome.state == Outcome::State::Failed)
        words += fmt::format("<br><span class=bad>{}</span>", escapedHtml(outcome.wrong.in(language_)));
      const char* mark = outcome.state == Outcome::State::Passed   ? "<span class=good>✓</span>"
                         : outcome.state == Outcome::State::Failed ? "<span class=bad>✗</span>"
                                                                   : "?";
      rows += fmt::format("<tr><td class=narrow>{}<td>{}\n", mark, words);
    }
    const Text help =
        say("Hints opened: {}. Model solution opened: {}.", "查看提示 {} 条。是否查看参考答案：{}。",
            notes.hints, notes.solutionSeen ? Text{"yes", "是"} : Text{"no", "否"});
    return fmt::format("<h3>{}</h3><table>{}</table><p class=quiet>{}</p>", html({"Checks", "检查项"}), rows,
                       html(help));
  }

  std::string steps(const Activity& activity) const {
    if (activity.steps().empty()) return {};
    std::string rows;
    for (const SeenStep& step : activity.steps()) {
      const int64_t seconds = (step.timeMs - kLessonStartMs) / 1000;
      rows += fmt::format("<tr><td class='narrow quiet'>{}:{:02}<td><pre>{}</pre>{}\n", seconds / 60,
                          seconds % 60, escapedHtml(step.command), resultOf(step));
    }
    if (activity.stepsLeftOut() > 0)
      rows += "<tr><td><td class=quiet>" + html(say("{} more steps", "另有 {} 步", activity.stepsLeftOut()));
    return fmt::format("<h3>{}</h3><table>{}</table>", html({"Steps and results", "步骤与结果"}), rows);
  }

 private:
  std::string resultOf(const SeenStep& step) const {
    constexpr size_t kMostLines = 10;
    constexpr size_t kLongestPart = 80;
    const auto part = [](BytesView bytes) { return readableBytes(bytes.substr(0, kLongestPart)); };
    std::string lines;
    size_t count = 0;
    if (step.read && step.read->aggregate) {
      lines = fmt::format("=> {}", *step.read->aggregate);
    } else if (step.read) {
      for (const Cell cell : step.read->cells) {
        if (++count > kMostLines) break;
        lines += fmt::format("{}  {}:{}  {}\n", part(cell.row), part(cell.family), part(cell.qualifier),
                             cell.isDelete() ? fmt::format("<{}>", nameOf(cell.type)) : part(cell.value));
      }
      lines += say("{}{} row(s) returned, {} read", "{}返回 {} 行，读过 {} 行",
                   count > kMostLines ? "…\n" : "", step.read->returned, step.read->scanned)
                   .in(language_);
    }
    if (step.repeats > 0)
      lines += say("… and {} more like it", "……以及类似的 {} 步", step.repeats).in(language_);
    return (step.error.empty() ? ""
                               : fmt::format("<pre class=bad>ERROR: {}</pre>", escapedHtml(step.error))) +
           (lines.empty() ? "" : fmt::format("<pre class=quiet>{}</pre>", escapedHtml(lines)));
  }

  Language language_;
};

}  // namespace

Result<std::string> labReport(const Course& course, const HandIn& handIn, Language language,
                              const api::Context& context) {
  const ReportWriter writer(language);
  std::string summary;
  std::string sections;
  size_t passed = 0;
  for (const Attempt& attempt : handIn.attempts) {
    const Lesson* lesson = course.find(attempt.lesson);
    if (!lesson) continue;
    RS_LET(Setup setup, Setup::prepare(lesson->stage, context));
    RS_LET(const auto lab, Lab::open(std::move(setup), attempt.journal, Lab::Time::Still, context));
    lab->inspect([&](const Scene& scene) {
      const Verdict verdict = judge(*lesson, scene, attempt.notes.answers);
      const std::string title =
          writer.html(say("{}. {}", "{}. {}", lesson - course.lessons.data() + 1, lesson->title));
      passed += verdict.passed() ? 1 : 0;
      summary += fmt::format("<tr><td>{}<td class='narrow {}'>{} / {}\n", title,
                             verdict.passed() ? "good" : "bad", verdict.met(), verdict.outcomes.size());
      sections += fmt::format("<h2>{}</h2>\n{}\n{}\n{}\n", title,
                              writer.prediction(*lesson, attempt.notes.prediction),
                              writer.checks(*lesson, verdict, attempt.notes), writer.steps(scene.activity));
    });
  }
  const std::string title = say("Lab report: {}", "实验报告：{}", escapedHtml(handIn.student)).in(language);
  const Text total =
      say("{} of {} lessons are complete. The results below come from replaying the work.",
          "共 {1} 课，已完成 {0} 课。以下结果均由重放操作记录得出。", passed, course.lessons.size());
  return fmt::format(
      "<!DOCTYPE html>\n<html lang={0}><meta charset=utf-8><title>{1}</title>\n<style>{2}</style>\n"
      "<h1>{1}</h1><p>{3}</p>\n<table>{4}</table>\n{5}</html>\n",
      language == Language::Chinese ? "zh-CN" : "en", title, kReportStyle, writer.html(total), summary,
      sections);
}

}  // namespace rowscope::lessons

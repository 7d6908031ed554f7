"""Leads through a lesson's tasks, and on to the next lesson."""

from ui import widgets
from ui.board.parts import Activity
from ui.learn.course import Course
from ui.learn.run import Run
from ui.study.task_card import TaskWords


class LessonRun(Run):
    """A lesson is done once each of its tasks has been solved, after however many tries.

    Without a `name` it begins with the first.
    """

    def __init__(self, course: Course, name: str) -> None:
        super().__init__(course, "")
        self._lessons = course.trainer.lessons()
        self._drill = widgets.action(
            self, self.tr("&Drill This"), self._begin_drill, ["D"], "practice"
        )
        self.page.area.add_above_notice(widgets.ActionButton(self._drill))
        self.page.play_actions.insert(-1, self._drill)
        self.page.solved.connect(self._count_task)
        self._open(name or next(iter(self._lessons)))

    def _open(self, name: str) -> None:
        self._name, self._lesson = name, self._lessons[name]
        self._solved: set[int] = set()
        self.page.area.set_name(self._lesson.title)
        self.page.area.set_subline(self._lesson.text, is_muted=False)
        self._present(0)

    def _present(self, index: int) -> None:
        self._index = index
        tasks = self._lesson.tasks
        task = tasks[index]
        exercise = self._course.parts.exercise(task.goal, task.record)
        title = self.tr("Task {0} of {1}").format(index + 1, len(tasks))
        self.page.present(exercise._replace(task=TaskWords(title, task.text), moral=task.moral))
        if index + 1 < len(tasks):
            self.page.way_on.setText(self.tr("&Next"))
        else:
            self.page.way_on.setText(
                self.tr("&Next Lesson") if self._following() else self.tr("&Done")
            )
        self._drill.setVisible(False)

    def _go_on(self) -> None:
        if self._index + 1 < len(self._lesson.tasks):
            self._present(self._index + 1)
        elif following := self._following():
            self._open(following)
        else:
            self.page.back_requested.emit()

    def _following(self) -> str | None:
        names = list(self._lessons)
        return next(iter(names[names.index(self._name) + 1 :]), None)

    def _count_task(self) -> None:
        is_new = self._index not in self._solved
        self._solved.add(self._index)
        if is_new and len(self._solved) == len(self._lesson.tasks):
            self._course.learner.note_lesson(self._name)
            self._course.save()
            self._drill.setVisible(bool(self._theme()))

    def _theme(self) -> str:
        themes = self._course.trainer.themes()
        return next((name for name in themes if themes[name].lesson == self._name), "")

    def _begin_drill(self) -> None:
        self._course.context.learn(Activity.DRILL, self._theme())

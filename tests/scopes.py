"""One page's scope and presenter, without a build."""

from generator import content
from generator.blocks.scope import Scope
from generator.facts.facts import Facts
from generator.facts.site import Site
from generator.languages.loading import load_languages
from generator.model.page import Member, PageSpec
from generator.render.components import render_block
from generator.render.presenting import Presenter
from generator.render.template_files import TemplateFiles
from generator.render.templates import Templates


class Loaded:
    def __init__(self, project, language=None):
        self.content = content.load(project.content, [])
        self.site = Site(self.content, load_languages(self.content, {}, []))
        tag = language or self.content.settings.language
        self.file = next(file for file in self.content.pages if file.language == tag)
        self.templates = Templates(TemplateFiles(project.content), self.site.languages[tag])

    def scope(self, **member):
        scope = Scope(Facts(self.site, PageSpec(self.file, "/here/", member=Member(**member))))
        scope.in_body = True
        return scope

    def html(self, scope, block):
        return render_block(Presenter(scope, self.templates, []), block, "")

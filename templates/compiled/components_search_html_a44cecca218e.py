from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/search.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0__ = resolve('_')
    l_0_site = resolve('site')
    l_0_count = missing
    pass
    t_1 = []
    pass
    t_1.append(
        '<span data-count></span>',
    )
    l_0_count = (Markup if context.eval_ctx.autoescape else identity)(concat(t_1))
    context.vars['count'] = l_0_count
    context.exported_vars.add('count')
    yield '<details class="search" data-search>\n<summary>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Search'))
    yield '</summary>\n<div class="search-panel" role="search">\n<div data-field hidden>\n<label for="search--words">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Search this site'))
    yield '</label>\n<input id="search--words" type="search" autocomplete="off" enterkeyhint="search" maxlength="200">\n</div>\n<div role="status">\n<p data-state="no-script">'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Search needs JavaScript.'))
    yield '</p>\n<p data-state="disk" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Search works only when the site is opened from a web server.'))
    yield '</p>\n<p data-state="busy" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Searching…'))
    yield '</p>\n<p data-state="failed" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Search could not be loaded. Check your connection, and reload the page.'))
    yield '</p>\n<p data-state="none" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'No page has these words.'))
    yield '</p>\n<p data-state="found" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Pages found: {count}', count=(undefined(name='count') if l_0_count is missing else l_0_count)))
    yield '</p>\n</div>\n<ol hidden></ol>\n<button type="button" hidden>'
    yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Show more'))
    yield '</button>\n</div>\n</details>\n<script src="'
    yield escape(context.call(environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'root_of'), environment.getattr((undefined(name='site') if l_0_site is missing else l_0_site), 'language')))
    yield 'pagefind/search.js" defer></script>\n'

blocks = {}
debug_info = '2=19&4=23&7=25&11=27&12=29&13=31&14=33&15=35&16=37&19=39&22=41'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/posts.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_posts = resolve('posts')
    l_0__ = resolve('_')
    l_0_sheets = resolve('sheets')
    l_0_newer = resolve('newer')
    l_0_sheet = resolve('sheet')
    l_0_older = resolve('older')
    l_0_dated = missing
    pass
    included_template = environment.get_template('components/words.html', 'components/posts.html')._get_default_module(context)
    l_0_dated = getattr(included_template, 'dated', missing)
    if l_0_dated is missing:
        l_0_dated = undefined(f"the template {included_template.__name__!r} (imported on line 1 in 'components/posts.html') does not export the requested name 'dated'", name='dated')
    context.vars['dated'] = l_0_dated
    context.exported_vars.discard('dated')
    if (undefined(name='posts') if l_0_posts is missing else l_0_posts):
        pass
        yield '<ul class="posts">\n'
        for l_1_post in (undefined(name='posts') if l_0_posts is missing else l_0_posts):
            _loop_vars = {}
            pass
            yield '<li><a class="post-title" href="'
            yield escape(environment.getattr(l_1_post, 'address'))
            yield '">'
            yield escape(environment.getattr(l_1_post, 'title'))
            yield '</a>\n<p class="key">'
            yield escape(context.call((undefined(name='dated') if l_0_dated is missing else l_0_dated), environment.getattr(l_1_post, 'published'), _loop_vars=_loop_vars))
            if environment.getattr(l_1_post, 'author'):
                pass
                yield ' · '
                yield escape(environment.getattr(environment.getattr(l_1_post, 'author'), 'name'))
            if environment.getattr(l_1_post, 'held_back'):
                pass
                yield ' · <b>'
                yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Not published yet.', _loop_vars=_loop_vars))
                yield '</b>'
            yield '</p>\n'
            if environment.getattr(l_1_post, 'description'):
                pass
                yield '<p>'
                yield escape(environment.getattr(l_1_post, 'description'))
                yield '</p>'
            yield '</li>\n'
        l_1_post = missing
        yield '</ul>\n'
    else:
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'There are no posts here yet.'))
        yield '</p>\n'
    if ((undefined(name='sheets') if l_0_sheets is missing else l_0_sheets) > 1):
        pass
        yield '<p class="pager">\n'
        if (undefined(name='newer') if l_0_newer is missing else l_0_newer):
            pass
            yield '<a href="'
            yield escape((undefined(name='newer') if l_0_newer is missing else l_0_newer))
            yield '" rel="prev">'
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Newer posts'))
            yield '</a>'
        yield '<span class="key">'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Page {number} of {total}', number=(undefined(name='sheet') if l_0_sheet is missing else l_0_sheet), total=(undefined(name='sheets') if l_0_sheets is missing else l_0_sheets)))
        yield '</span>\n'
        if (undefined(name='older') if l_0_older is missing else l_0_older):
            pass
            yield '<a href="'
            yield escape((undefined(name='older') if l_0_older is missing else l_0_older))
            yield '" rel="next">'
            yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Older posts'))
            yield '</a>'
        yield '</p>\n'

blocks = {}
debug_info = '1=18&2=24&4=27&5=31&6=35&7=46&11=57&13=59&15=62&16=70&17=72'

from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/toc.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_headings = resolve('headings')
    l_0__ = resolve('_')
    pass
    if (undefined(name='headings') if l_0_headings is missing else l_0_headings):
        pass
        yield '<nav class="toc" aria-label="'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'On this page'))
        yield '">\n<p><b>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'On this page'))
        yield '</b></p>\n<ul>\n'
        def loop(reciter, loop_render_func, depth=0):
            t_1 = []
            l_1_loop = missing
            for l_1_heading, l_1_loop in LoopContext(reciter, undefined, loop_render_func, depth):
                _loop_vars = {}
                pass
                t_1.extend((
                    '<li><a href="#',
                    escape(environment.getattr(l_1_heading, 'id')),
                    '">',
                    escape(environment.getattr(l_1_heading, 'text')),
                    '</a>',
                ))
                if environment.getattr(l_1_heading, 'beneath'):
                    pass
                    t_1.extend((
                        '<ul>',
                        escape(context.call(l_1_loop, environment.getattr(l_1_heading, 'beneath'), _loop_vars=_loop_vars)),
                        '</ul>',
                    ))
                t_1.append(
                    '</li>\n',
                )
            return Markup(concat(t_1))
        yield loop((undefined(name='headings') if l_0_headings is missing else l_0_headings), loop)
        yield '</ul>\n</nav>\n'

blocks = {}
debug_info = '1=13&2=16&3=18&5=20&6=28&5=44'

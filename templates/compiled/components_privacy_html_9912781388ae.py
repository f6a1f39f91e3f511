from jinja2.runtime import LoopContext, Macro, Markup, Namespace, TemplateNotFound, TemplateReference, TemplateRuntimeError, Undefined, escape, identity, internalcode, markup_join, missing, str_join
name = 'components/privacy.html'

def root(context, missing=missing, environment=environment):
    resolve = context.resolve_or_missing
    undefined = environment.undefined
    concat = environment.concat
    cond_expr_undefined = Undefined
    if 0: yield None
    l_0_script_hosts = resolve('script_hosts')
    l_0_other_hosts = resolve('other_hosts')
    l_0_has_own_scripts = resolve('has_own_scripts')
    l_0__ = resolve('_')
    try:
        t_1 = environment.filters['join']
    except KeyError:
        @internalcode
        def t_1(*unused):
            raise TemplateRuntimeError("No filter named 'join' found.")
    pass
    if (not (((undefined(name='script_hosts') if l_0_script_hosts is missing else l_0_script_hosts) or (undefined(name='other_hosts') if l_0_other_hosts is missing else l_0_other_hosts)) or (undefined(name='has_own_scripts') if l_0_has_own_scripts is missing else l_0_has_own_scripts))):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Nothing that you type is sent or stored: the sums are done in your browser. This site sets no cookie, and uses no analytics or file from another site.'))
        yield '</p>\n'
    else:
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'The calculator and the other tools do their sums in your browser, and themselves send and store nothing that you type.'))
        yield '</p>\n'
    if (undefined(name='script_hosts') if l_0_script_hosts is missing else l_0_script_hosts):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Pages here may run scripts from {hosts}.', hosts=t_1(context.eval_ctx, (undefined(name='script_hosts') if l_0_script_hosts is missing else l_0_script_hosts), ', ')))
        yield '\n'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Such a script can read the page and its address, with all that you type there, and can send that on or set cookies.'))
        yield '\n'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'None runs on a page with the verifier.'))
        yield '</p>\n'
    if (undefined(name='has_own_scripts') if l_0_has_own_scripts is missing else l_0_has_own_scripts):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'This site adds scripts of its own to its pages.'))
        yield '\n'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Such a script can read the page and its address, with all that you type there, and can send that on or set cookies.'))
        yield '\n'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'None runs on a page with the verifier.'))
        yield '</p>\n'
    if (undefined(name='other_hosts') if l_0_other_hosts is missing else l_0_other_hosts):
        pass
        yield '<p>'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'Pages here may load content from, or send data to, {hosts}.', hosts=t_1(context.eval_ctx, (undefined(name='other_hosts') if l_0_other_hosts is missing else l_0_other_hosts), ', ')))
        yield '\n'
        yield escape(context.call((undefined(name='_') if l_0__ is missing else l_0__), 'A site that is contacted in this way sees your IP address, and may set cookies.'))
        yield '</p>\n'

blocks = {}
debug_info = '2=21&3=24&5=29&7=31&8=34&9=36&10=38&12=40&13=43&14=45&15=47&17=49&18=52&19=54'

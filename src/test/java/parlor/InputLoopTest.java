package parlor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Follows every call in the source, to show that the input loop cannot wait for the store. A lambda counts as called by whoever
 * calls the method of ours that it implements, or else by the method that makes it. Only a BackgroundJob.Work is exempt.
 */
class InputLoopTest {
    private static final List<String> WAITS =
            List.of("StoreThread.read", "StoreThread.transaction", "StoreThread.secure", "StoreThread.close");

    /** The loop calls the methods of these, so it is also as far as code that it does not call can hand it work. */
    private static final List<String> ON_THE_LOOP =
            List.of("Loop", "Stage", "Scene", "Listener", "Overlay", "Opener", "Opening", "OpenGames", "Session");

    private static final Map<Element, Set<Element>> CALLS = new HashMap<>();
    private static JavacTask compiler;

    @BeforeAll
    static void readTheSource() throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        StandardJavaFileManager files = javac.getStandardFileManager(problems, null, UTF_8);
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            compiler = (JavacTask) javac.getTask(
                    null,
                    files,
                    problems,
                    List.of("-proc:none"),
                    null,
                    files.getJavaFileObjectsFromPaths(
                            sources.filter(Files::isRegularFile).toList()));
        }
        Iterable<? extends CompilationUnitTree> units = compiler.parse();
        compiler.analyze();
        assertThat(problems.getDiagnostics())
                .noneMatch(problem -> problem.getKind() == javax.tools.Diagnostic.Kind.ERROR);
        units.forEach(unit -> new CallFinder().scan(unit, null));
    }

    @Test
    void nothingThatTheLoopCallsWaitsForTheStore() {
        List<Element> roots = CALLS.keySet().stream()
                .filter(method -> ON_THE_LOOP.contains(
                        method.getEnclosingElement().getSimpleName().toString()))
                .filter(method -> !method.getModifiers().contains(Modifier.PRIVATE))
                .toList();
        assertThat(roots).hasSizeGreaterThan(50);
        assertThat(waysToTheStore(roots)).isEmpty();
    }

    @Test
    void theSearchFindsACommandThatDoesWait() {
        List<Element> history = CALLS.keySet().stream()
                .filter(method -> name(method).equals("HistoryCommand.run"))
                .toList();
        assertThat(waysToTheStore(history)).singleElement().asString().startsWith("StoreThread.read < ");
    }

    private static List<String> waysToTheStore(List<Element> roots) {
        Map<Element, String> reached = new LinkedHashMap<>();
        roots.forEach(root -> reached.put(root, name(root)));
        Deque<Element> open = new ArrayDeque<>(roots);
        List<String> ways = new ArrayList<>();
        while (!open.isEmpty()) {
            Element caller = open.remove();
            if (WAITS.contains(name(caller))) {
                ways.add(reached.get(caller));
                continue;
            }
            for (Element called : CALLS.getOrDefault(caller, Set.of())) {
                if (reached.putIfAbsent(called, name(called) + " < " + reached.get(caller)) == null) {
                    open.add(called);
                }
            }
        }
        return ways;
    }

    private static String name(Element method) {
        return method.getEnclosingElement().getSimpleName() + "." + method.getSimpleName();
    }

    private static void note(Element caller, Element called) {
        CALLS.computeIfAbsent(caller, any -> new HashSet<>()).add(called);
    }

    /** Its argument is the methods that count as calling what it finds. */
    private static final class CallFinder extends TreePathScanner<Void, List<Element>> {
        private final Trees trees = Trees.instance(compiler);

        @Override
        public Void visitMethod(MethodTree tree, List<Element> outer) {
            ExecutableElement method = (ExecutableElement) trees.getElement(getCurrentPath());
            TypeElement owner = (TypeElement) method.getEnclosingElement();
            ourMethodsOf(owner.asType())
                    .filter(inherited -> compiler.getElements().overrides(method, inherited, owner))
                    .forEach(inherited -> note(inherited, method));
            return super.visitMethod(tree, List.of(method));
        }

        @Override
        public Void visitMethodInvocation(MethodInvocationTree tree, List<Element> callers) {
            noteCurrent(callers);
            return super.visitMethodInvocation(tree, callers);
        }

        @Override
        public Void visitNewClass(NewClassTree tree, List<Element> callers) {
            noteCurrent(callers);
            return super.visitNewClass(tree, callers);
        }

        @Override
        public Void visitMemberReference(MemberReferenceTree tree, List<Element> callers) {
            noteCurrent(callersOfFunction(callers));
            return super.visitMemberReference(tree, callers);
        }

        @Override
        public Void visitLambdaExpression(LambdaExpressionTree tree, List<Element> callers) {
            return super.visitLambdaExpression(tree, callersOfFunction(callers));
        }

        private List<Element> callersOfFunction(List<Element> makers) {
            TypeMirror type = trees.getTypeMirror(getCurrentPath());
            if (type.toString().matches("parlor\\.[a-z.]+\\.BackgroundJob\\.Work<.*")) {
                return List.of();
            }
            List<Element> implemented = ourMethodsOf(type)
                    .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                    .<Element>map(method -> method)
                    .toList();
            return implemented.isEmpty() ? makers : implemented;
        }

        private void noteCurrent(List<Element> callers) {
            Element called = trees.getElement(getCurrentPath());
            if (callers != null && called != null) {
                callers.forEach(caller -> note(caller, called));
            }
        }

        private static Stream<ExecutableElement> ourMethodsOf(TypeMirror type) {
            if (!type.toString().startsWith("parlor.") && !type.toString().startsWith("<anonymous")) {
                return Stream.empty();
            }
            return Stream.concat(
                    ElementFilter.methodsIn(compiler.getTypes().asElement(type).getEnclosedElements()).stream(),
                    compiler.getTypes().directSupertypes(type).stream().flatMap(CallFinder::ourMethodsOf));
        }
    }
}

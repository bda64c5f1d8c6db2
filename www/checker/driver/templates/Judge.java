import java.util.*;
import java.util.function.*;
import java.util.stream.*;
{{imports}}

// The driver. It prints one line for each case. Your code is below it.
public class Judge {
    {{variables}}
    static int origin, visits;
    static String answer;
    static class Stop extends Error {}

    // For a picture, call Judge.visit(x, y) on each square that you take from the queue.
    static void visit(int x, int y) {
        if (++visits <= 500) System.out.println("visit " + x + " " + y);
        if (visits == 501) System.out.println("visit more");
    }

    static void exit(int status) {
        throw new Stop();
    }

    static String show(Object value) {
        if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
        if (value instanceof int[]) return Arrays.toString((int[]) value);
        if (value instanceof Object[]) return Arrays.toString(Arrays.stream((Object[]) value).map(Judge::show).toArray());
        String text = String.valueOf(value).replace('\n', ' ');
        if (!text.matches("[\\w$.]+@\\w+")) return text;
        // An object with no toString() is taken for a square, by its first two numbers.
        var numbers = new java.util.ArrayList<String>();
        for (var field : value.getClass().getDeclaredFields()) try {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible()) continue;
            if (field.getType() == int.class && numbers.size() < 2) numbers.add("" + field.get(value));
        } catch (IllegalAccessException error) {
            return text;
        }
        return String.join(",", numbers);
    }

    static void check({{parameters}}) throws InterruptedException {
        {{values}}
        visits = 0;
        answer = "";
        String[] result = {"slow"};
        Thread call = new Thread(null, () -> {
            try {
                {{call}}
                result[0] = answer;
            } catch (Stop exit) {
                result[0] = "";
            } catch (OutOfMemoryError error) {
                // This counts as too slow.
            } catch (Throwable error) {
                result[0] = "error " + error;
            }
        }, "call", 1 << 26);
        call.start();
        call.join(5000);
        String ending = result[0];
        System.out.println("case " + {{numbers}} + ": " + ending);
        if (!ending.equals("slow")) return;
        try {
            Thread.class.getMethod("stop").invoke(call);
        } catch (ReflectiveOperationException error) {
            // From Java 20 on, a thread cannot be stopped.
        }
        throw new Stop();
    }

    public static void main(String[] args) throws InterruptedException {
        for (int first : new int[] {{{origins}}}) try {
            origin = first;
            System.out.println("\n{{header}}");
            {{checks}}
        } catch (Stop slow) {
            // One case that is too slow is enough.
        }
        System.out.println("end");
        Runtime.getRuntime().halt(0);
    }
}

{{code}}

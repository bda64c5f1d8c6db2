import java.util.*;
{{imports}}

// The driver. It prints one line for each case. Your code is below it.
public class Judge {
    static int visits;

    // For a picture, call Judge.visit(x, y) on each square that you take from the queue.
    static void visit(int x, int y) {
        if (++visits <= 500) System.out.println("visit " + x + " " + y);
        if (visits == 501) System.out.println("visit more");
    }

    static String show(Object value) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value instanceof int[]) return Arrays.toString((int[]) value);
        if (!(value instanceof Object[])) return String.valueOf(value).replace('\n', ' ');
        return Arrays.toString(Arrays.stream((Object[]) value).map(Judge::show).toArray());
    }

    static void check({{parameters}}) throws InterruptedException {
        String[] answer = {"slow"};
        visits = 0;
        Thread call = new Thread(null, () -> {
            try {
                {{call}}
            } catch (Throwable error) {
                answer[0] = "error " + error;
            }
        }, "call", 1 << 26);
        call.start();
        call.join(5000);
        System.out.println("case " + {{numbers}} + ": " + answer[0]);
        if (answer[0].equals("slow")) System.exit(0);
    }

    public static void main(String[] args) throws InterruptedException {
        System.out.println("{{header}}");
        {{checks}}
        System.out.println("end");
    }
}

{{code}}

package boj.gold;

class Helper {
    static void help(String[] words) {}
}

public class Sum {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int sum = 0;
        for (int count = in.nextInt(); count > 0; count--) sum += in.nextInt();
        System.out.println(sum);
    }
}

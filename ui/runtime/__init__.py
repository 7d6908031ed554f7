"""What the app needs as a program: its folders, its arguments, threads, saving and crashes."""
